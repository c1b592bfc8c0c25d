// Read before every C and C++ program. It declares no name that the program might have.
#ifdef __cplusplus
#define sharklab_is_plain(value) __is_trivial(__typeof__(value))
#define sharklab_null nullptr
extern "C" char sharklab_fills[];
extern "C" __attribute__((cold, nothrow)) void sharklab_outside();
#else
#define sharklab_is_plain(value) 1
#define sharklab_null (void *)0
extern char sharklab_fills[];
#endif

// Follows a variable in its declaration, as one more, so it fits into the head of a `for` too.
// Only the start of a large array is filled, to keep the program's pace.
#define sharklab_fill(number, name, item) , *sharklab_##number = ({                           \
    if (sharklab_is_plain(item)) __builtin_memset(                                             \
      (void *)&name, sharklab_fills[number] != sharklab_fills[0],                              \
      sizeof name < 16384 ? sizeof name : 16384);                                              \
    sharklab_null; })

// The containers' own tests of an index, which here let the program go on.
#ifdef __cplusplus
#define sharklab_check(is_inside) ((is_inside) ? (void)0 : sharklab_outside())
#if __has_include(<__assert>)
#include <__assert>
#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(is_inside, message) sharklab_check(is_inside)
#elif __has_include(<debug/assertions.h>)
#include <debug/assertions.h>
#undef __glibcxx_requires_subscript
#undef __glibcxx_requires_nonempty
#define __glibcxx_requires_subscript(index) sharklab_check(index < this->size())
#define __glibcxx_requires_nonempty() sharklab_check(!this->empty())
#if _GLIBCXX_RELEASE >= 12  // a string has only the general test, which is not always of an index
#undef __glibcxx_assert
#define __glibcxx_assert(test) sharklab_check(__builtin_strcmp(#test, "__pos <= size()") || (test))
#endif
#endif
#endif
