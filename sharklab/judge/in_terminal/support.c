// Linked into every C and C++ program. It writes notes to standard error, for native.py.
#include <stdio.h>
#include <stdlib.h>

#ifdef __linux__
#include <signal.h>
#include <unwind.h>

enum { MOST_CALLS = 60 };
extern char etext __asm__("_etext");  // the libraries' code lies beyond

static _Unwind_Reason_Code print_call(struct _Unwind_Context *call, void *count) {
  int is_exact;  // or else it is where the call returns to, which may be on another line
  unsigned long address = _Unwind_GetIPInfo(call, &is_exact);
  if (address && address < (unsigned long)&etext) fprintf(stderr, " 0x%lx", address - !is_exact);
  return ++*(int *)count < MOST_CALLS ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void note_calls(const char *kind) {
  int count = 0;
  fprintf(stderr, "@sharklab %s", kind);
  _Unwind_Backtrace(print_call, &count);
  fprintf(stderr, "\n");
}

static void note_crash(int number) {
  note_calls("crash");
  raise(number);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
  static char room[1 << 16];  // the program's own stack may be full
  sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, NULL);
  struct sigaction action = {.sa_handler = note_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
  const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
  for (size_t at = 0; at < sizeof crashes / sizeof *crashes; at++)
    sigaction(crashes[at], &action, NULL);
}
#else
static void note_calls(const char *kind) {}
#endif

void sharklab_note_index(unsigned line) {
  if (line) fprintf(stderr, "@sharklab index %u\n", line);
  else note_calls("index");
}

void __ubsan_handle_missing_return(void *place) {
  fprintf(stderr, "missing return\n");
  abort();
}
