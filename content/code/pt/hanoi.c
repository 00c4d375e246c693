#include <stdio.h>
#include <stdlib.h>

/* Imprime e conta as jogadas para n discos. */
long hanoi(int n, char origem, char destino, char auxiliar) {
  if (n == 0) {
    return 0;
  }
  long antes = hanoi(n - 1, origem, auxiliar, destino);
  printf("disco %d: %c -> %c\n", n, origem, destino);
  long depois = hanoi(n - 1, auxiliar, destino, origem);
  return antes + 1 + depois;
}

long ler_discos(const char *texto) {
  char *fim;
  long n = strtol(texto, &fim, 10);
  return fim != texto && *fim == '\0' ? n : -1;
}

int main(int argc, char *argv[]) {
  long n = argc > 1 ? ler_discos(argv[1]) : 3;
  if (n < 0 || n > 30) {
    fputs("Escolha de 0 a 30 discos.\n", stderr);
    return EXIT_FAILURE;
  }
  long total = hanoi((int)n, 'A', 'C', 'B');
  printf("Total de jogadas: %ld\n", total);
  return EXIT_SUCCESS;
}
