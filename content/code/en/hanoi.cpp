#include <iostream>
#include <sstream>
#include <string>

// Prints and counts the moves for n discs.
long hanoi(int n, char source, char target, char spare) {
  if (n == 0) {
    return 0;
  }
  const long before = hanoi(n - 1, source, spare, target);
  std::cout << "disc " << n << ": "
            << source << " -> " << target << '\n';
  const long after = hanoi(n - 1, spare, target, source);
  return before + 1 + after;
}

int read_discs(const std::string& text) {
  std::istringstream input(text);
  int n = 0;
  return input >> n && input.eof() ? n : -1;
}

int main(int argc, char* argv[]) {
  const int n = argc > 1 ? read_discs(argv[1]) : 3;
  if (n < 0 || n > 30) {
    std::cerr << "Choose from 0 to 30 discs.\n";
    return 1;
  }
  const long total = hanoi(n, 'A', 'C', 'B');
  std::cout << "Total moves: " << total << '\n';
}
