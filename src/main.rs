//! The `hanoi` command.

/// mimalloc is used because a build makes millions of small allocations.
#[cfg(unix)]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    hanoi_site::run()
}
