use std::env;
use std::process::ExitCode;

/// Prints and counts the moves for `n` discs.
fn hanoi(n: u8, source: char, target: char, spare: char) -> u64 {
    if n == 0 {
        return 0;
    }
    let before = hanoi(n - 1, source, spare, target);
    println!("disc {n}: {source} -> {target}");
    let after = hanoi(n - 1, spare, target, source);
    before + 1 + after
}

fn main() -> ExitCode {
    let text = env::args().nth(1).unwrap_or("3".into());
    let Ok(n @ 0..=30) = text.parse::<u8>() else {
        eprintln!("Choose from 0 to 30 discs.");
        return ExitCode::FAILURE;
    };
    let total = hanoi(n, 'A', 'C', 'B');
    println!("Total moves: {total}");
    ExitCode::SUCCESS
}
