// Follows languages/hazards.c in every program, and reports to judge/web/engines/clang.js.

#define FROM_JUDGE(name) __attribute__((import_module("judge"), import_name(#name)))
FROM_JUDGE(out_of_memory) void judge_out_of_memory(void);
FROM_JUDGE(outside) void judge_outside(unsigned line);
FROM_JUDGE(crash) _Noreturn void judge_crash(const char *cause);

enum { LONGEST_CAUSE = 100 };

void sharklab_note_index(unsigned line) { judge_outside(line); }
void __ubsan_handle_missing_return(void *place) { judge_crash("missing return"); }

void *__real_sbrk(long more);
void *__wrap_sbrk(long more) {
  void *start = __real_sbrk(more);
  if (start == (void *)-1) judge_out_of_memory();
  return start;
}

void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void *exception) {}

struct type_info { void *methods; const char *name; };
void __cxa_throw(void *exception, struct type_info *type, void *destructor) {
  static char cause[LONGEST_CAUSE] = "throw ";
  for (int at = 0; type->name[at] && at + 7 < LONGEST_CAUSE; at++) cause[at + 6] = type->name[at];
  judge_crash(cause);
}

// For system("pause"), which fails at a judge too. A program may have its own of this name.
__attribute__((weak)) int system(const char *command) { return -1; }
