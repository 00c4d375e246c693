import sys


def hanoi(n, source, target, spare):
    """Print and count the moves for n discs."""
    if n == 0:
        return 0
    before = hanoi(n - 1, source, spare, target)
    print(f"disc {n}: {source} -> {target}")
    after = hanoi(n - 1, spare, target, source)
    return before + 1 + after


def read_discs(text):
    try:
        n = int(text)
    except ValueError:
        return None
    return n if 0 <= n <= 30 else None


if __name__ == "__main__":
    n = read_discs(sys.argv[1]) if sys.argv[1:] else 3
    if n is None:
        sys.exit("Choose from 0 to 30 discs.")
    total = hanoi(n, "A", "C", "B")
    print(f"Total moves: {total}")
