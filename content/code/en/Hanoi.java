public class Hanoi {
  // Prints and counts the moves for n discs.
  static long hanoi(int n, char source, char target, char spare) {
    if (n == 0) {
      return 0;
    }
    long before = hanoi(n - 1, source, spare, target);
    System.out.println("disc " + n + ": " + source + " -> " + target);
    long after = hanoi(n - 1, spare, target, source);
    return before + 1 + after;
  }

  static int readDiscs(String text) {
    try {
      return Integer.parseInt(text);
    } catch (NumberFormatException notANumber) {
      return -1;
    }
  }

  public static void main(String[] args) {
    int n = args.length > 0 ? readDiscs(args[0]) : 3;
    if (n < 0 || n > 30) {
      System.err.println("Choose from 0 to 30 discs.");
      System.exit(1);
    }
    long total = hanoi(n, 'A', 'C', 'B');
    System.out.println("Total moves: " + total);
  }
}
