public class Hanoi {
  // Imprime e conta as jogadas para n discos.
  static long hanoi(int n, char origem, char destino, char auxiliar) {
    if (n == 0) {
      return 0;
    }
    long antes = hanoi(n - 1, origem, auxiliar, destino);
    System.out.println("disco " + n + ": " + origem + " -> " + destino);
    long depois = hanoi(n - 1, auxiliar, destino, origem);
    return antes + 1 + depois;
  }

  static int lerDiscos(String texto) {
    try {
      return Integer.parseInt(texto);
    } catch (NumberFormatException erro) {
      return -1;
    }
  }

  public static void main(String[] args) {
    int n = args.length > 0 ? lerDiscos(args[0]) : 3;
    if (n < 0 || n > 30) {
      System.err.println("Escolha de 0 a 30 discos.");
      System.exit(1);
    }
    long total = hanoi(n, 'A', 'C', 'B');
    System.out.println("Total de jogadas: " + total);
  }
}
