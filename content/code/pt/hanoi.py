import sys


def hanoi(n, origem, destino, auxiliar):
    """Imprime e conta as jogadas para n discos."""
    if n == 0:
        return 0
    antes = hanoi(n - 1, origem, auxiliar, destino)
    print(f"disco {n}: {origem} -> {destino}")
    depois = hanoi(n - 1, auxiliar, destino, origem)
    return antes + 1 + depois


def ler_discos(texto):
    try:
        n = int(texto)
    except ValueError:
        return None
    return n if 0 <= n <= 30 else None


if __name__ == "__main__":
    n = ler_discos(sys.argv[1]) if sys.argv[1:] else 3
    if n is None:
        sys.exit("Escolha de 0 a 30 discos.")
    total = hanoi(n, "A", "C", "B")
    print(f"Total de jogadas: {total}")
