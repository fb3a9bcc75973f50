//! Edits to contest inputs whose trees are lists of parents or of children.

use proptest::prelude::*;

use super::*;
use crate::testing::reading;

const LISTS: [&str; 6] =
    ["parents", "parents n", "parent-lines", "parent-lines n", "children", "left-right"];

/// How a tree is written down. Its vertex 0 is the root, and `numbers` renames each vertex.
#[derive(Debug)]
struct Listing {
    parents: Vec<usize>,
    numbers: Vec<usize>,
    base: usize,
    /// This stands for the root's parent, and for a child that is missing.
    mark: i64,
}

impl Listing {
    /// A binary tree, numbered level by level.
    fn heap(n: usize, base: usize) -> Self {
        let parents = (0..n).map(|vertex| vertex.saturating_sub(1) / 2).collect();
        Self { parents, numbers: (0..n).collect(), base, mark: base as i64 - 1 }
    }

    fn lines(&self, list: &str) -> String {
        let n = self.parents.len();
        let number = |vertex: usize| (self.numbers[vertex] + self.base).to_string();
        let (mut parents, mut children) = (vec![self.mark.to_string(); n], vec![Vec::new(); n]);
        for vertex in 1..n {
            parents[self.numbers[vertex]] = number(self.parents[vertex]);
            children[self.numbers[self.parents[vertex]]].push(number(vertex));
        }
        let lines = match list {
            "parents" => vec![parents[1..].join(" ")],
            "parents n" => vec![parents.join(" ")],
            "parent-lines" => parents[1..].to_vec(),
            "parent-lines n" => parents,
            "children" => {
                children.iter().map(|it| format!("{} {}", it.len(), it.join(" "))).collect()
            }
            _ => {
                children.iter_mut().for_each(|it| it.resize(2, self.mark.to_string()));
                children.iter().map(|it| it.join(" ")).collect()
            }
        };
        lines.join("\n")
    }

    /// A test with a value for each vertex and for each edge, and with two queries.
    fn test(&self, list: &str) -> String {
        let n = self.parents.len();
        let [values, weights] = [n, n - 1].map(|count| (70..70 + count).map(|it| format!("{it} ")));
        let [values, weights] = [values, weights].map(String::from_iter);
        format!("{n} 2\n{values}\n{}\n{weights}\n1 2 3\n1 1 2\n", self.lines(list))
    }
}

/// A line of parents tells by its length whether the root has an entry.
fn layout_of(list: &str) -> String {
    format!("n q, values, {}, values, skip q", list.replace("parents n", "parents"))
}

fn any_listing() -> impl Strategy<Value = Listing> {
    let numbers = (3..12_usize).prop_flat_map(|n| Just(Vec::from_iter(0..n)).prop_shuffle());
    (numbers, any::<bool>(), 0..2_usize, -1..1_i64).prop_map(
        |(numbers, is_shuffled, base, mark)| {
            let heap = Listing { mark, ..Listing::heap(numbers.len(), base) };
            if is_shuffled { Listing { numbers, ..heap } } else { heap }
        },
    )
}

/// Replaces the field of the text that has this index.
fn retype(document: &Document, index: usize, typed: &str) -> Change {
    let text = document.text().contents();
    let mut fields = Vec::new();
    for (number, line) in text.lines().enumerate() {
        let spans = line.split_whitespace().map(|field| crate::text::Span::within(line, field));
        fields.extend(spans.map(|span| (number, span)));
    }
    let (line, span) = fields[index % fields.len()];
    change((line, span.start), (line, span.end), typed)
}

fn messages(document: &Document) -> Vec<&str> {
    document.report().shown.iter().map(|found| found.message.as_str()).collect()
}

proptest! {
    #![proptest_config(seeded(25))]

    /// Most entries are put back, so that the list stays near a tree under either numbering.
    #[test]
    fn edited_equals_fresh_as_entries_are_retyped(
        listing in any_listing(),
        edits in prop::collection::vec((0..200_usize, "-1|[0-2]|[0-9]|1[0-2]|-2|x|1 1|\n", 0..3), 8),
        (base, promise) in prop::sample::select(vec![("", ""), ("", ""), ("", " numbering=top-down"), ("0", ""), ("1", "")]),
    ) {
        for list in LISTS {
            let word = list.trim_end_matches(" n");
            let layout = layout_of(list).replace(word, &format!("{word}{base}"));
            let layout = layout.replace(", values, skip", &format!("{promise}, values, skip"));
            let text = format!("2\n{}", listing.test(list).repeat(2));
            let mut document = Document::read(&text, reading(&format!("tests, {layout}")));
            for (index, typed, keeps) in &edits {
                let before = document.text().contents();
                let edit = retype(&document, *index, typed);
                edit_like_fresh(&mut document, std::slice::from_ref(&edit));
                if *keeps > 0 {
                    edit_like_fresh(&mut document, &[Change { range: None, text: before }]);
                }
            }
        }
    }
}

#[test]
fn a_retyped_field_reads_its_line_and_moves_only_its_edge() {
    const SIZE: usize = 3000;
    for (list, base) in LISTS.into_iter().flat_map(|list| [(list, 0), (list, 1)]) {
        let text = Listing::heap(SIZE, base).test(list);
        let fields = Vec::from_iter(text.split_whitespace());
        let in_list = 2 + SIZE..fields.len() - 6 - (SIZE - 1);
        let entry = in_list.clone().find(|&index| fields[index] == "1001").unwrap();
        let mut document = Document::read(&text, reading(&layout_of(list)));
        let (value, query) = (100, fields.len() - 1);
        for index in [value, query, entry] {
            // On its way, the entry is another vertex, no vertex, and no number. A word also hides
            // the child after it.
            for (typed, moves) in [("100", 1), ("10010", 1), ("1001x", 2), (fields[index], 2)] {
                let most_moves = if index == entry { moves } else { 0 };
                let edit = retype(&document, index, typed);
                let work = work_of(&mut document, edit);
                let case = format!("{list} from {base}, `{typed}` in field {index}: {work:?}");
                assert!(work.builds == 0 && work.parses < 10, "{case}");
                assert!(work.cuts <= most_moves && work.links <= most_moves, "{case}");
            }
        }
        assert_eq!(messages(&document), [""; 0], "{list} from {base}");
    }
}

#[test]
fn a_new_query_is_not_taken_for_an_entry() {
    for list in LISTS {
        let text = format!("3000 2\n{}\n1 2 3\n1 1 2\n", Listing::heap(3000, 1).lines(list));
        let layout = layout_of(list).replace(" values,", "");
        let mut document = Document::read(&text, reading(&layout));
        for work in type_line(&mut document, text.lines().count() - 1, "2 17 5") {
            assert_eq!((work.builds, work.links, work.cuts), (0, 0, 0), "{list}");
        }
        assert_eq!(messages(&document), ["expected 2 lines for `skip q`, found 3"], "{list}");
    }
}

#[test]
fn a_mistyped_entry_leaves_the_numbering_as_it_was() {
    let cases = [
        ("parents", "5\n0 0 1 2 9", "the parent of vertex 4 is 9, which is outside 0..4"),
        ("parents", "6\n1 2 3 0 5", "the parent of vertex 5 is 0, which is outside 1..6"),
        ("parents", "4\n9 1 1 2", "the parent of vertex 1 is 9, which is outside 1..4"),
        ("parent-lines n", "3\n-\n1\n1", "expected a parent's number, found `-`"),
        ("children", "3\n1 1\n1 3\n0", "this edge joins `1` to itself"),
        ("children", "4\n2 1 2\n1 1\n0\n0", "this edge joins `1` to itself"),
        ("left-right", "3\n1 2\n0 3\n0 0", "this edge joins `1` to itself"),
    ];
    for (list, text, message) in cases {
        let document = Document::read(text, reading(&format!("n, {list}")));
        let messages = messages(&document);
        assert!(messages.iter().any(|it| it.contains(message)), "{text:?}: {messages:?}");
    }
}

#[test]
fn a_faulty_entry_is_one_problem() {
    let cases = [
        ("parents", "4\n9 2 2"),
        ("parents", "4\n-1 1 -1 3"),
        ("parent-lines", "4\n1\nx\n3"),
        ("children", "3\n1 2\n1 -3\n0"),
        ("left-right", "3\n2 0\nx 3\n0 0"),
    ];
    for (list, text) in cases {
        let document = Document::read(text, reading(&format!("n, {list}")));
        assert_eq!(messages(&document).len(), 1, "{text:?}: {:?}", messages(&document));
    }
}

#[test]
fn an_entry_more_rebuilds_its_own_test_and_no_other() {
    let mut document = Document::read("3\n3\n1 1\n3\n1 2\n3\n1 1\n", reading("tests, n, parents"));
    assert_eq!(work_of(&mut document, change((4, 3), (4, 3), " 1 2")).builds, 1);
}

#[test]
fn edits_are_gathered_after_one_that_renumbers_a_long_list() {
    let text = format!("150001\n{}", "1\n".repeat(150_000));
    let mut document = Document::read(&text, reading("n, parent-lines"));
    assert!(document.has_cheap_edits());
    let erase_line = || change((9, 0), (10, 0), "");
    document.edit(&[erase_line()], Encoding::Utf8);
    assert!(!document.has_cheap_edits());
    let work = work::measure(|| document.edit(&[0; 20].map(|_| erase_line()), Encoding::Utf8));
    assert!(work.builds <= 4, "{work:?}");
    document.edit(&[change((9, 0), (9, 1), "2")], Encoding::Utf8);
    assert!(document.has_cheap_edits());
}
