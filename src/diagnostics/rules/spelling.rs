//! Finds the name that a misspelt one was meant to be.
//!
//! A suggestion is part of a message, so the search follows every keystroke, and it must cost no
//! more in a large tree than in a small one. An index by edit distance would slow every opening for
//! a rare gain. So only a small tree has all its names tried. In a larger one, the search tries the
//! name's neighbours in alphabetical order, and looks up a few spellings that sort far away.

use crate::diagnostics::rule::Subject;
use crate::forest::Vertex;
use crate::model::Tree;
use crate::notation::{LONGEST_SHOWN, Name};
use crate::text::{Place, Range};

/// A tree with at most this many vertices is small.
const SMALL_TREE: usize = 256;
/// In a larger tree, this many names are tried on either side of a name.
const NEIGHBOURS: usize = 16;
/// A slip after this many letters leaves a name among its neighbours, unless many start alike.
const LEADING_LETTERS: usize = 4;
/// The search for a piece's misspelt name compares about this many pairs, so the smaller the tree,
/// the more of the piece's names it tries.
const PAIRS_COMPARED: usize = 2048;
/// The two ends of a piece's first edge are tried in a tree of any size.
const FEWEST_SUSPECTS: usize = 2;
/// The names to try are taken from this many mentions, from the start of their piece on.
const MENTIONS_READ: usize = 200;
/// Shorter names, such as `Tom` and `Tim`, are too often a letter apart by chance.
const FEWEST_LETTERS: usize = 4;

#[derive(Clone, Copy)]
pub struct Misspelling {
    pub wrong: Vertex,
    pub right: Vertex,
}

/// Two vertices whose names are alike, one in a piece and one outside it.
pub fn across_pieces(
    subject @ Subject { tree, .. }: Subject<'_>,
    piece: Place,
) -> Option<Misspelling> {
    if tree.is_numbered() {
        return None;
    }
    let most = (PAIRS_COMPARED / tree.size()).max(FEWEST_SUSPECTS);
    // Where a tree is written from the top, the slip is the first name of the later piece.
    let is_small = subject.piece_size(piece) <= most;
    let searched = if is_small { piece } else { piece.max(tree.main_piece()?) };
    for suspect in first_vertices(subject, searched).take(most) {
        let Some(other) = named_like(tree, tree.name(suspect)) else { continue };
        let others_piece = tree.piece_of(other);
        if others_piece != searched && (searched == piece || others_piece == piece) {
            return Some(blame(tree, [suspect, other]));
        }
    }
    None
}

/// The vertices of a piece, in the order of their first mentions.
fn first_vertices(subject: Subject<'_>, piece: Place) -> impl Iterator<Item = Vertex> {
    let Subject { source, tree } = subject;
    let start = source.mention(piece).range.end;
    let mentions = source.mentions_in(Range { start, end: source.text().whole().end });
    let in_piece = mentions.take(MENTIONS_READ).filter_map(move |mention| {
        let vertex = tree.vertex_of(&mention)?;
        let is_first = tree.first_mention(vertex) == mention.place;
        if is_first && tree.piece_of(vertex) == piece { Some(vertex) } else { None }
    });
    in_piece.take(subject.piece_size(piece))
}

/// The spelling that is used more often is taken to be right, or else the one that comes first.
fn blame(tree: &Tree, mut pair: [Vertex; 2]) -> Misspelling {
    pair.sort_by_key(|&vertex| tree.first_mention(vertex));
    let [earlier, later] = pair.map(|vertex| tree.mentions(vertex).take(MENTIONS_READ).count());
    if later > earlier {
        pair.reverse();
    }
    Misspelling { right: pair[0], wrong: pair[1] }
}

/// The vertex whose name differs from this one only in case, or else by one letter. Gives `None` if
/// several are equally near.
pub fn named_like(tree: &Tree, name: &Name) -> Option<Vertex> {
    let Name::Word(word) = name else { return None };
    if word.len() > LONGEST_SHOWN || word.chars().count() < 2 {
        return None;
    }
    let (reach, spellings) = if tree.size() <= SMALL_TREE {
        (SMALL_TREE, Vec::new())
    } else {
        (NEIGHBOURS, distant_spellings(word))
    };
    let distant = spellings.iter().filter_map(|spelling| tree.vertex(&Name::new(spelling)));
    let (letters, mut found) = (letter_set(word), Vec::new());
    for vertex in tree.names().around(name, reach).chain(distant) {
        let Name::Word(other) = tree.name(vertex) else { continue };
        // One edit takes away one letter at most, and adds one. This test is far the quicker.
        let may_be_near = word.len().abs_diff(other.len()) <= char::MAX.len_utf8()
            && (letters ^ letter_set(other)).count_ones() <= 2;
        if may_be_near && let Some(distance) = slips_between(word, other) {
            found.push((distance, vertex));
        }
    }
    found.sort_unstable();
    found.dedup();
    match found[..] {
        [(nearest, _), (next, _), ..] if nearest == next => None,
        _ => found.first().map(|&(_, vertex)| vertex),
    }
}

/// The edit distance of two names in lower case, if it is small enough for one to mean the other.
fn slips_between(a: &str, b: &str) -> Option<usize> {
    // Numbered names, such as `leaf1` and `leaf2`, are alike on purpose.
    let [a_digits, b_digits] = [a, b].map(|name| name.bytes().filter(u8::is_ascii_digit));
    if !a_digits.eq(b_digits) || a == b {
        return None;
    }
    let letters = |name: &str| name.chars().filter(|c| c.is_alphabetic()).count();
    let is_long = letters(a).max(letters(b)) >= FEWEST_LETTERS;
    let allowed = if is_long && without_label(a) != without_label(b) { 1 } else { 0 };
    let distance = strsim::osa_distance(&a.to_lowercase(), &b.to_lowercase());
    if distance <= allowed { Some(distance) } else { None }
}

/// A name without the last letter, if that sets it apart on purpose, as in `nodeA` or `left_b`.
fn without_label(name: &str) -> &str {
    let mut chars = name.chars();
    let is_capital = chars.next_back().is_some_and(char::is_uppercase);
    let stem = chars.as_str();
    if is_capital || !stem.ends_with(char::is_alphabetic) { stem } else { name }
}

/// A bit for each ASCII character of a name, whatever its case.
fn letter_set(name: &str) -> u128 {
    let ascii = name.bytes().filter(u8::is_ascii);
    ascii.fold(0, |set, byte| set | 1 << byte.to_ascii_lowercase())
}

/// The word in another case, and with one of its leading letters dropped or swapped with the next.
fn distant_spellings(word: &str) -> Vec<String> {
    let chars = Vec::from_iter(word.chars());
    let Some((first, rest)) = chars.split_first() else { return Vec::new() };
    let capitalised = first.to_uppercase().chain(rest.iter().copied()).collect();
    let mut spellings = vec![word.to_lowercase(), capitalised];
    for index in
        (0..chars.len().min(LEADING_LETTERS)).filter(|&index| !chars[index].is_ascii_digit())
    {
        spellings.push(chars[..index].iter().chain(&chars[index + 1..]).collect());
        if index + 1 < chars.len() {
            let mut swapped = chars.clone();
            swapped.swap(index, index + 1);
            spellings.push(swapped.into_iter().collect());
        }
    }
    spellings.retain(|spelling| spelling != word);
    spellings
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::document::Document;
    use crate::testing::check_diagnostics;

    fn suggestion(text: &str) -> Option<String> {
        let message = Document::new(text).report().shown[0].full_message();
        Some(message[message.find("Did you mean")?..].to_owned())
    }

    #[test]
    fn a_misspelt_name_is_written_anew_everywhere() {
        check_diagnostics(
            &[
                "root - left\nleft - leaf\nlfet - twig",
                "root - left\nleft - leaf\nLeft - twig\nLeft - bud",
                "root - lfet\nleft - leaf\nleft - twig",
                "root - left\nlefft - a - b - c\n@play lefft:",
                "a - b - c - \"New York\"\nx - y\ny - \"new york\"",
            ],
            expect![[r##"
                "root - left\nleft - leaf\nlfet - twig"
                  3:1-5 disconnected: `lfet` is in a separate piece of 2 vertices
                    help: Did you mean `left`?
                    fix: Did you mean `left`? ⇒ "root - left\nleft - leaf\nleft - twig"
                    fix: Join `lfet` to `root` ⇒ "root - left\nleft - leaf\nlfet - twig\nroot - lfet"
                "root - left\nleft - leaf\nLeft - twig\nLeft - bud"
                  3:1-5 disconnected: `Left` is in a separate piece of 3 vertices
                    help: Did you mean `left`?
                    fix: Did you mean `left`? ⇒ "root - left\nleft - leaf\nleft - twig\nleft - bud"
                    fix: Join `Left` to `root` ⇒ "root - left\nleft - leaf\nLeft - twig\nroot - Left\nLeft - bud"
                "root - lfet\nleft - leaf\nleft - twig"
                  1:1-5 disconnected: `root` is in a separate piece of 2 vertices
                    help: Did you mean `left` for `lfet`?
                    see 1:8-12: written here
                    fix: Did you mean `left` for `lfet`? ⇒ "root - left\nleft - leaf\nleft - twig"
                    fix: Join `root` to `left` ⇒ "root - lfet\nleft - root\nleft - leaf\nleft - twig"
                    fix: Comment out this line ⇒ "# root - lfet\nleft - leaf\nleft - twig"
                "root - left\nlefft - a - b - c\n@play lefft:"
                  1:1-5 disconnected: `root` is in a separate piece of 2 vertices
                    help: Did you mean `left` for `lefft`?
                    see 2:1-6: written here
                    fix: Did you mean `left` for `lefft`? ⇒ "root - left\nleft - a - b - c\n@play left:"
                    fix: Join `root` to `lefft` ⇒ "root - left\nlefft - root\nlefft - a - b - c\n@play lefft:"
                    fix: Comment out this line ⇒ "# root - left\nlefft - a - b - c\n@play lefft:"
                "a - b - c - \"New York\"\nx - y\ny - \"new york\""
                  2:1-2 disconnected: `x` is in a separate piece of 3 vertices
                    help: Did you mean `"New York"` for `"new york"`?
                    see 3:5-15: written here
                    fix: Did you mean `"New York"` for `"new york"`? ⇒ "a - b - c - \"New York\"\nx - y\ny - \"New York\""
                    fix: Join `x` to `a` ⇒ "a - b - c - \"New York\"\nx - y\na - x\ny - \"new york\""
            "##]],
        );
    }

    #[test]
    fn a_name_is_suggested_only_if_it_joins_the_pieces_and_is_no_number() {
        let texts = [
            "a - b - c - d\nleft - lfet",
            "1234 - 5 - 6\n1243 - 7",
            "leaf1 - a - b\nleaf2 - c",
            "v123 - a - b\nw123 - c",
            "ab - c - d\nac - e",
            "left - a - b\nlist - c",
            "Tom - Ann - Cy\nTim - Sue",
            "childA - a - b\nchildB - c",
            "left_a - a - b\nleft_b - c",
            "a - b - c\nA - d",
            "left - leaf - a\nleaft - c",
        ];
        for text in texts {
            assert_eq!(suggestion(text), None, "{text}");
        }
    }

    #[test]
    fn the_common_slips_are_found_among_many_names() {
        let letters = || 'a'..='z';
        let mut text = String::from("hub - willow\n");
        for [a, b] in letters().flat_map(|a| letters().map(move |b| [a, b])) {
            text.extend(letters().map(|c| format!("hub {a}{b}{c}xyz\n")));
        }
        for slip in ["Willow", "iwllow", "wwillow", "wilow", "willoq"] {
            let found = suggestion(&format!("{text}{slip} - twig"));
            assert_eq!(found.as_deref(), Some("Did you mean `willow`?"), "{slip}");
        }
    }
}
