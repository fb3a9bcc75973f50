//! Shortens long names that stand side by side, so that they can still be told apart.

use hashbrown::HashMap;

use crate::notation::{Name, spell};
use crate::wording::{clipped, printable};

/// A picture shows about this many characters of a name.
pub const LONGEST_DRAWN: usize = 24;
/// This many characters before the one that tells a name apart are shown with it.
const LEAD_IN: usize = 3;
/// A name may be as long as its file, so only this many of its characters are looked at.
const LONGEST_COMPARED: usize = 1000;

pub struct ShortNames {
    limit: usize,
    shortened: HashMap<Name, String>,
}

impl ShortNames {
    /// Shortens each of `names` to about `limit` characters, so that no two come out the same.
    pub fn new<'a>(names: impl IntoIterator<Item = &'a Name>, limit: usize) -> Self {
        let mut long: Vec<(String, &Name)> = Vec::new();
        for name in names {
            let text = spelling(name);
            if text.chars().nth(limit).is_some() {
                long.push((text, name));
            }
        }
        // In sorted order, the name that starts most like another stands next to it.
        long.sort();
        long.dedup();

        let (mut shortened, mut uses) = (HashMap::new(), HashMap::new());
        for (index, (text, name)) in long.iter().enumerate() {
            let neighbours = long[..index].last().into_iter().chain(long.get(index + 1));
            let shared = neighbours.map(|(other, _)| shared_start(text, other)).max();
            let mut short = shorten(text, shared.unwrap_or(0), limit);
            // Names that differ in several places far apart may still come out alike.
            let count: &mut usize = uses.entry(short.clone()).or_default();
            *count += 1;
            if *count > 1 {
                short += &format!(" #{count}");
            }
            shortened.insert((*name).clone(), short);
        }
        Self { limit, shortened }
    }

    /// The short name of a name that was too long.
    pub fn shortened(&self, name: &Name) -> Option<&str> {
        self.shortened.get(name).map(String::as_str)
    }

    pub fn of(&self, name: &Name) -> String {
        match self.shortened(name) {
            Some(short) => short.to_owned(),
            None => short_name(name, self.limit),
        }
    }
}

/// The short name of a name that need not be told apart from any other.
pub fn short_name(name: &Name, limit: usize) -> String {
    clipped(&spelling(name), limit).into_owned()
}

/// Two different texts, each printable and shortened so that it keeps where they first differ.
pub fn told_apart([a, b]: [&str; 2], limit: usize) -> [String; 2] {
    let shared = shared_start(a, b);
    [a, b].map(|text| {
        let is_long = text.chars().nth(limit).is_some();
        let short = if is_long { shorten(text, shared, limit) } else { text.to_owned() };
        printable(&short).into_owned()
    })
}

fn spelling(name: &Name) -> String {
    printable(&spell(&clipped(&name.text(), LONGEST_COMPARED))).into_owned()
}

/// How many characters two texts have in common before they first differ.
fn shared_start(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count()
}

/// Keeps the start of a text and the character at the index `telling`, with the end if that is
/// near.
fn shorten(text: &str, telling: usize, limit: usize) -> String {
    if telling < limit {
        return clipped(text, limit).into_owned();
    }
    let head = limit / 3;
    let room = limit - head;
    let tail = text.chars().count() - room;
    let start = if tail <= telling { tail } else { telling - LEAD_IN };
    let rest: String = text.chars().skip(start).take(room + 1).collect();
    format!("{}{}", clipped(text, head), clipped(&rest, room))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn short_names(texts: &[&str]) -> Vec<String> {
        let names: Vec<Name> = texts.iter().map(|text| Name::new(text)).collect();
        let short_names = ShortNames::new(&names, 12);
        names.iter().map(|name| short_names.of(name)).collect()
    }

    #[test]
    fn a_short_name_keeps_what_tells_its_name_apart() {
        assert_eq!(short_names(&["short", "a_rather_long_name"]), ["short", "a_rather_lon…"]);
        assert_eq!(
            short_names(&["department_of_physics", "department_of_music", "department_of_music"]),
            ["depa…_physics", "depa…of_music", "depa…of_music"]
        );
        assert_eq!(
            short_names(&["sample_from_site_7_in_winter", "sample_from_site_8_in_winter"]),
            ["samp…te_7_in_…", "samp…te_8_in_…"]
        );
        let [a, b] = ["a", "b"].map(|end| "x".repeat(2 * LONGEST_COMPARED) + end);
        let huge = short_names(&[&a, &b]);
        assert_eq!(format!("{} #2", huge[0]), huge[1]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn different_names_get_different_short_names(
            texts in prop::collection::btree_set("x{14}[aé]?y{12}[a ]{0,2}z{0,12}", 1..12),
        ) {
            let short_names = short_names(&Vec::from_iter(texts.iter().map(String::as_str)));
            assert!(short_names.iter().all(|short| short.chars().count() <= 18), "{short_names:?}");
            assert_eq!(BTreeSet::from_iter(&short_names).len(), texts.len(), "{short_names:?}");
        }
    }
}
