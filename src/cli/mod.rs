//! The command line. Results go to standard output and messages to standard error.

mod edition;
mod lookup;
mod publish;
mod site;
mod solve;
mod verify;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::diagnostic::{self, Diagnostic};

/// Publishes a site for playing, understanding and teaching the Tower of Hanoi.
#[derive(Parser)]
#[command(name = "hanoi", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  hanoi init --inherit my-site       Start your own edition; then go into its folder
  hanoi serve --open                 Preview it while you edit content/
  hanoi copy history                 Fetch a built-in page to edit
  hanoi build                        Write it to dist/
  hanoi publish --remote URL         Put it on GitHub Pages, with git
  hanoi solve --discs 3              Print the seven moves

Exit status: 0 on success, 1 for an error in the input, 2 for wrong usage.";

#[derive(Subcommand)]
enum Command {
    /// Write the site to a folder that works on any static host, or straight from disk
    Build(site::Build),
    /// Find every error, missing translation and image with no alt text, writing nothing
    Check(site::Check),
    /// Preview the site on this computer, reloading the browser at each change
    Serve(site::Serve),
    /// Build the site and push it to a branch of a git remote, for GitHub Pages or a similar host
    Publish(publish::Publish),
    /// Start a site: a whole editable copy of the built-in one or, with --inherit, a few files
    Init(edition::Init),
    /// Copy a built-in page or template into the site, to edit, overwriting nothing
    Copy(edition::Copy),
    /// Print a shortest solution, one move a line: `1 A C` is disc 1 from A to C
    Solve(solve::Solve),
    /// Check a list of moves, such as a program's output, and name the first bad one
    Verify(verify::Verify),
    /// Print the script that completes hanoi's commands in a shell
    #[command(after_help = "Example:\n  hanoi completions bash > ~/.local/share/bash-completion/completions/hanoi")]
    Completions { shell: clap_complete::Shell },
}

/// Runs the command in the process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Build(build) => build.run(),
        Command::Check(check) => check.run(),
        Command::Serve(serve) => serve.run(),
        Command::Publish(publish) => publish.run(),
        Command::Init(init) => init.run(),
        Command::Copy(copy) => copy.run(),
        Command::Solve(solve) => solve.run(),
        Command::Verify(verify) => verify.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hanoi", &mut script);
            say(String::from_utf8_lossy(&script).trim_end());
            Ok(ExitCode::SUCCESS)
        }
    };
    outcome.unwrap_or_else(|error| {
        show(&[error]);
        ExitCode::FAILURE
    })
}

/// Prints a result to standard output. Write errors are ignored, because a reader such as `head` may close the pipe.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{}", diagnostic::printable(line));
}

/// Prints a message to standard error.
fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", diagnostic::printable(line));
}

fn show(diagnostics: &[Diagnostic]) {
    let coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let _ = write!(anstream::stderr(), "{}", diagnostic::report(diagnostics, coloured));
}
