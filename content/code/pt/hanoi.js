// Imprime e conta as jogadas para n discos.
function hanoi(n, origem, destino, auxiliar) {
  if (n === 0) {
    return 0;
  }
  const antes = hanoi(n - 1, origem, auxiliar, destino);
  console.log(`disco ${n}: ${origem} -> ${destino}`);
  const depois = hanoi(n - 1, auxiliar, destino, origem);
  return antes + 1 + depois;
}

const texto = process.argv[2] ?? "3";
if (!/^\d+$/.test(texto) || Number(texto) > 30) {
  console.error("Escolha de 0 a 30 discos.");
  process.exit(1);
}
const total = hanoi(Number(texto), "A", "C", "B");
console.log(`Total de jogadas: ${total}`);
