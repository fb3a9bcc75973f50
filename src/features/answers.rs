//! Whether the answers are shown, or hidden so that a student can predict them.

/// While the answers are hidden, only a hover tells who wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Answers {
    #[default]
    Shown,
    Hidden,
}

impl Answers {
    pub fn shown_if(are_shown: bool) -> Self {
        if are_shown { Self::Shown } else { Self::Hidden }
    }
}
