#include <iostream>
#include <sstream>
#include <string>

// Imprime e conta as jogadas para n discos.
long hanoi(int n, char origem, char destino, char auxiliar) {
  if (n == 0) {
    return 0;
  }
  const long antes = hanoi(n - 1, origem, auxiliar, destino);
  std::cout << "disco " << n << ": "
            << origem << " -> " << destino << '\n';
  const long depois = hanoi(n - 1, auxiliar, destino, origem);
  return antes + 1 + depois;
}

int ler_discos(const std::string& texto) {
  std::istringstream entrada(texto);
  int n = 0;
  return entrada >> n && entrada.eof() ? n : -1;
}

int main(int argc, char* argv[]) {
  const int n = argc > 1 ? ler_discos(argv[1]) : 3;
  if (n < 0 || n > 30) {
    std::cerr << "Escolha de 0 a 30 discos.\n";
    return 1;
  }
  const long total = hanoi(n, 'A', 'C', 'B');
  std::cout << "Total de jogadas: " << total << '\n';
}
