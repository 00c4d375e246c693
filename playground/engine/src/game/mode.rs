//! A board's modes. They are in the engine because the generator and the script both need the list.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Full,
    /// Like `Full`, without the size picker.
    Fixed,
    /// Like `Full`, with scrambled starts.
    Random,
    /// Fills an iframe.
    Embed,
    /// A small board within a lesson.
    Practice,
    /// The pegs alone, for another script to drive.
    Display,
    /// Steps through a shortest solution.
    Player,
}

impl Mode {
    pub const ALL: [Mode; 7] =
        [Mode::Full, Mode::Fixed, Mode::Random, Mode::Embed, Mode::Practice, Mode::Display, Mode::Player];

    pub const fn name(self) -> &'static str {
        match self {
            Mode::Full => "full",
            Mode::Fixed => "fixed",
            Mode::Random => "random",
            Mode::Embed => "embed",
            Mode::Practice => "practice",
            Mode::Display => "display",
            Mode::Player => "player",
        }
    }
}
