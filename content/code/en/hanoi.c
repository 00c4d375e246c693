#include <stdio.h>
#include <stdlib.h>

/* Prints and counts the moves for n discs. */
long hanoi(int n, char source, char target, char spare) {
  if (n == 0) {
    return 0;
  }
  long before = hanoi(n - 1, source, spare, target);
  printf("disc %d: %c -> %c\n", n, source, target);
  long after = hanoi(n - 1, spare, target, source);
  return before + 1 + after;
}

long read_discs(const char *text) {
  char *end;
  long n = strtol(text, &end, 10);
  return end != text && *end == '\0' ? n : -1;
}

int main(int argc, char *argv[]) {
  long n = argc > 1 ? read_discs(argv[1]) : 3;
  if (n < 0 || n > 30) {
    fputs("Choose from 0 to 30 discs.\n", stderr);
    return EXIT_FAILURE;
  }
  long total = hanoi((int)n, 'A', 'C', 'B');
  printf("Total moves: %ld\n", total);
  return EXIT_SUCCESS;
}
