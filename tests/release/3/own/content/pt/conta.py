def jogadas(n):
    return 2**n - 1
