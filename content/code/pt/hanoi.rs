use std::env;
use std::process::ExitCode;

/// Imprime e conta as jogadas para `n` discos.
fn hanoi(n: u8, origem: char, destino: char, auxiliar: char) -> u64 {
    if n == 0 {
        return 0;
    }
    let antes = hanoi(n - 1, origem, auxiliar, destino);
    println!("disco {n}: {origem} -> {destino}");
    let depois = hanoi(n - 1, auxiliar, destino, origem);
    antes + 1 + depois
}

fn main() -> ExitCode {
    let texto = env::args().nth(1).unwrap_or("3".into());
    let Ok(n @ 0..=30) = texto.parse::<u8>() else {
        eprintln!("Escolha de 0 a 30 discos.");
        return ExitCode::FAILURE;
    };
    let total = hanoi(n, 'A', 'C', 'B');
    println!("Total de jogadas: {total}");
    ExitCode::SUCCESS
}
