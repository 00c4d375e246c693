using System;

static class Programa
{
  // Imprime e conta as jogadas para n discos.
  static long Hanoi(int n, char origem, char destino, char auxiliar)
  {
    if (n == 0)
    {
      return 0;
    }
    long antes = Hanoi(n - 1, origem, auxiliar, destino);
    Console.WriteLine($"disco {n}: {origem} -> {destino}");
    long depois = Hanoi(n - 1, auxiliar, destino, origem);
    return antes + 1 + depois;
  }

  static int Main(string[] args)
  {
    string texto = args.Length > 0 ? args[0] : "3";
    int n;
    if (!int.TryParse(texto, out n) || n < 0 || n > 30)
    {
      Console.Error.WriteLine("Escolha de 0 a 30 discos.");
      return 1;
    }
    long total = Hanoi(n, 'A', 'C', 'B');
    Console.WriteLine($"Total de jogadas: {total}");
    return 0;
  }
}
