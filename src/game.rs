//! The rules of the leaf game: numbers in, facts out. `docs/game.md` has the proofs.

use std::fmt;

/// One of the two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wins if the target is the last vertex left.
    #[default]
    Alice,
    /// Wins if the target is removed.
    Bob,
}

impl Player {
    /// The other player.
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::Alice => Self::Bob,
            Self::Bob => Self::Alice,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Alice => "Alice",
            Self::Bob => "Bob",
        }
    }

    /// The spelling in files, flags and JSON.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Alice => "alice",
            Self::Bob => "bob",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The outcome of the game for one target, with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    vertices: usize,
    largest: usize,
    mover: Player,
}

impl Verdict {
    pub(crate) fn new(vertices: u32, largest: u32, mover: Player) -> Self {
        Self { vertices: vertices as usize, largest: largest as usize, mover }
    }

    /// Who wins.
    pub fn winner(self) -> Player {
        if self.vertices == 1 || (self.final_mover() == Player::Alice && self.is_balanced()) {
            Player::Alice
        } else {
            Player::Bob
        }
    }

    /// How many vertices the target's tree has.
    pub fn vertices(self) -> usize {
        self.vertices
    }

    /// The size of the largest component that removing the target leaves.
    pub fn largest(self) -> usize {
        self.largest
    }

    /// How many moves the game lasts if the winner hurries and the loser stalls.
    pub fn length(self) -> usize {
        let full_game = self.vertices - 1;
        if self.winner() == Player::Alice {
            return full_game;
        }
        let bobs_moves = self.vertices - self.largest;
        full_game.min(2 * bobs_moves - usize::from(self.mover == Player::Bob))
    }

    /// The fewest leaves that, added at the target, make Alice win there.
    pub(crate) fn leaves_to_win(self) -> usize {
        if self.winner() == Player::Alice {
            return 0;
        }
        // New leaves leave the largest branch as it is, so the tree must grow to twice that size.
        let to_balance = (2 * self.largest).saturating_sub(self.vertices);
        let grown = Self { vertices: self.vertices + to_balance, ..self };
        if grown.final_mover() == Player::Alice { to_balance } else { to_balance + 1 }
    }

    pub(crate) fn mover(self) -> Player {
        self.mover
    }

    /// Who is to move once two vertices are left.
    pub(crate) fn final_mover(self) -> Player {
        if self.vertices.is_multiple_of(2) { self.mover } else { self.mover.opponent() }
    }

    /// Whether no branch holds more than half of the tree: the target is a centroid.
    pub(crate) fn is_balanced(self) -> bool {
        2 * self.largest <= self.vertices
    }

    /// Where the mover's leaves lie, from the best place to the worst.
    pub(crate) fn priorities(self) -> [Region; 3] {
        match self.mover {
            Player::Alice => [Region::LargestBranch, Region::OtherBranches, Region::Target],
            Player::Bob => [Region::Target, Region::OtherBranches, Region::LargestBranch],
        }
    }
}

/// A part of the tree, seen from the target. All leaves of one region are equally good moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Region {
    Target,
    LargestBranch,
    OtherBranches,
}
