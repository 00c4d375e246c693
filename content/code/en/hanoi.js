// Prints and counts the moves for n discs.
function hanoi(n, source, target, spare) {
  if (n === 0) {
    return 0;
  }
  const before = hanoi(n - 1, source, spare, target);
  console.log(`disc ${n}: ${source} -> ${target}`);
  const after = hanoi(n - 1, spare, target, source);
  return before + 1 + after;
}

const text = process.argv[2] ?? "3";
if (!/^\d+$/.test(text) || Number(text) > 30) {
  console.error("Choose from 0 to 30 discs.");
  process.exit(1);
}
const total = hanoi(Number(text), "A", "C", "B");
console.log(`Total moves: ${total}`);
