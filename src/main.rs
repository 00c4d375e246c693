//! The `hanoi` command.

fn main() -> std::process::ExitCode {
    hanoi_site::run()
}
