//! Activities: the groups of widgets whose styles only their own pages load.

/// Each has a folder or a file of its name in `templates/styles/activities/`.
#[derive(Clone, Copy)]
pub enum Activity {
    Classroom,
    Discovery,
    Homework,
    Lab,
    Lessons,
    Problems,
    Search,
    Tools,
}

impl Activity {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "classroom" => Self::Classroom,
            "discovery" => Self::Discovery,
            "homework" => Self::Homework,
            "lab" => Self::Lab,
            "lessons" => Self::Lessons,
            "problems" => Self::Problems,
            "search" => Self::Search,
            "tools" => Self::Tools,
            _ => return None,
        })
    }
}

/// A set of activities, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Activities(u8);

impl Activities {
    pub const ALL: Self = Self(u8::MAX);

    /// Every set that is not empty.
    pub fn combinations() -> impl Iterator<Item = Self> {
        (1..=Self::ALL.0).map(Self)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, activity: Activity) -> bool {
        self.0 & (1 << activity as u8) != 0
    }

    pub fn insert(&mut self, activity: Activity) {
        self.0 |= 1 << activity as u8;
    }

    pub fn extend(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub fn bits(self) -> u8 {
        self.0
    }
}
