using System;

static class Program
{
  // Prints and counts the moves for n discs.
  static long Hanoi(int n, char source, char target, char spare)
  {
    if (n == 0)
    {
      return 0;
    }
    long before = Hanoi(n - 1, source, spare, target);
    Console.WriteLine($"disc {n}: {source} -> {target}");
    long after = Hanoi(n - 1, spare, target, source);
    return before + 1 + after;
  }

  static int Main(string[] args)
  {
    string text = args.Length > 0 ? args[0] : "3";
    int n;
    if (!int.TryParse(text, out n) || n < 0 || n > 30)
    {
      Console.Error.WriteLine("Choose from 0 to 30 discs.");
      return 1;
    }
    long total = Hanoi(n, 'A', 'C', 'B');
    Console.WriteLine($"Total moves: {total}");
    return 0;
  }
}
