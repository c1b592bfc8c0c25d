// Linked into every C and C++ program, with a file of the terminal's or the browser's own.
#include <stdlib.h>
#include <string.h>

enum { MOST_VARIABLES = 256, MOST_TRACES = 100 };
void sharklab_note_index(unsigned line);  // with 0, the line is to be found from the stack

char sharklab_fills[1 + MOST_VARIABLES];  // see FILLS in unset.py

__attribute__((constructor)) static void read_fills(void) {
  const char *digits = getenv("SHARKLAB_FILLS");
  for (int at = 0; digits && digits[at]; at++) sharklab_fills[at] = digits[at] - '0';
}

void sharklab_outside(void) {
  static unsigned traces;
  if (traces++ < MOST_TRACES) sharklab_note_index(0);
}

// The compiler calls this for an index outside an array. Each place is noted once.
struct place { const char *file; unsigned line, column; };
void __ubsan_handle_out_of_bounds(struct place *place, void *index) {
  if (place->line) sharklab_note_index(strstr(place->file, "solution.c") ? place->line : 0);
  place->line = 0;
}
