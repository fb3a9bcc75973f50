//! Places: names for the things in a file that keep their order while lines come and go.

/// These bits are enough for every name on one line of the largest file.
const INDEX_BITS: u32 = 27;

/// A line's id, and the index of a name on that line. Places compare in the order of reading.
///
/// A line keeps its id when lines above it are added or removed, so a keystroke does not change
/// the places below it. A notation that is read whole needs no such care, and gives each of its
/// facts the next id.
///
/// It is packed, so that the small values that are kept beside it for every line need no padding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(4))]
pub struct Place(pub u64);

impl Place {
    /// This is before every line.
    pub const START: Self = Self(0);
    /// This is after every line.
    pub const END: Self = Self::from_id(u64::MAX >> INDEX_BITS);

    pub const fn from_id(id: u64) -> Self {
        Self(id << INDEX_BITS)
    }

    pub fn id(self) -> u64 {
        self.0 >> INDEX_BITS
    }

    /// The place of the line itself, which is also that of its first name.
    pub fn line(self) -> Self {
        Self::from_id(self.id())
    }

    pub fn index(self) -> usize {
        (self.0 - self.line().0) as usize
    }

    pub fn with_index(self, index: usize) -> Self {
        Self(self.line().0 + index as u64)
    }
}
