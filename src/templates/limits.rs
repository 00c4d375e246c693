//! Limits on one rendering of a template. Tera's own limits let nested loops exhaust the memory.

use std::cell::Cell;
use std::{io, iter};

use tera::{Context, Error, Kwargs, State, Tera, TeraResult};

/// The total over all calls of `range`.
const MOST_NUMBERS: usize = 1_000_000;
const MOST_MIB: usize = 64;

thread_local! {
    /// Thread-local, because Tera gives a function no mutable state, and renders on the calling thread.
    static NUMBERS: Cell<usize> = const { Cell::new(0) };
}

/// Why a template failed to render.
pub enum Failure {
    PastLimit(Error),
    Other(Error),
}

/// The template `name`, filled with `variables`.
pub fn render(tera: &Tera, name: &str, variables: &Context) -> Result<String, Failure> {
    NUMBERS.set(0);
    let mut output = Bounded::default();
    match tera.render_to(name, variables, &mut output) {
        Ok(()) => Ok(String::from_utf8_lossy(&output.bytes).into_owned()),
        Err(_) if output.is_full => {
            Err(Failure::PastLimit(Error::message(format!("it writes more than the limit of {MOST_MIB} MiB"))))
        }
        Err(error) if NUMBERS.get() > MOST_NUMBERS => Err(Failure::PastLimit(error)),
        Err(error) => Err(Failure::Other(error)),
    }
}

/// Replaces Tera's `range`, which limits each call but not their total.
pub fn range(arguments: Kwargs, _: &State) -> TeraResult<Vec<i128>> {
    let start: i128 = arguments.get("start")?.unwrap_or(0);
    let end: i128 = arguments.must_get("end")?;
    let step: i128 = arguments.get("step_by")?.unwrap_or(1);
    if step == 0 || (step > 0 && start > end) {
        return Err(Error::message(format!("`range` cannot go from {start} to {end} in steps of {step}")));
    }
    let is_before_end = |number: &i128| if step > 0 { *number < end } else { *number > end };
    let numbers = iter::successors(Some(start), |number| number.checked_add(step)).take_while(is_before_end);
    let numbers: Vec<_> = numbers.take(MOST_NUMBERS + 1).collect();
    NUMBERS.set(NUMBERS.get() + numbers.len());
    if NUMBERS.get() > MOST_NUMBERS {
        return Err(Error::message(format!("`range` gives more than the limit of {MOST_NUMBERS} numbers in all")));
    }
    Ok(numbers)
}

#[derive(Default)]
struct Bounded {
    bytes: Vec<u8>,
    is_full: bool,
}

impl io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > MOST_MIB << 20 {
            self.is_full = true;
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
