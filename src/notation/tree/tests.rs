use expect_test::expect;

use super::advice::explain;
use super::*;
use crate::notation::{Name, Reading, join_help};
use crate::text::split_lines;

fn describe(line: &str) -> String {
    let statement = parse(line);
    let names: Vec<String> =
        statement.names.iter().map(|name| Name::from_token(name.of(line)).to_string()).collect();
    if let Some(error) = statement.error {
        let error = explain(error, line, &statement);
        let message = join_help(&error.message, &error.help);
        return format!("{} ⇒ {message}\n", line.replace('\0', "␀"));
    }
    match statement.kind {
        Kind::Edge(_) => format!("{line} ⇒ Edge {names:?}\n"),
        kind => format!("{line} ⇒ {kind:?} {names:?}\n"),
    }
}

#[test]
fn well_formed_lines() {
    let lines = [
        ",, # note",
        "06,",
        "5:",
        "\"5\"",
        "a\u{a0}b // note",
        "a; b;",
        "1,2,-0.5",
        "1 2 1e3",
        "1 2 {'w': \"#\"}",
        "a-b-c",
        "a -> b — c",
        "a: b, c; d",
        "O'Neil v1.2",
        r#""a # b" "\"\\""#,
        "@TREE \"x y\"",
        "@first Bob,",
        "@play x:",
        "0099999999999999999999 1",
    ];
    expect![[r##"
        ,, # note ⇒ Blank []
        06, ⇒ Number ["6"]
        5: ⇒ Fan ["5"]
        "5" ⇒ Vertex ["5"]
        a b // note ⇒ Edge ["a", "b"]
        a; b; ⇒ Edge ["a", "b"]
        1,2,-0.5 ⇒ Edge ["1", "2"]
        1 2 1e3 ⇒ Edge ["1", "2"]
        1 2 {'w': "#"} ⇒ Edge ["1", "2"]
        a-b-c ⇒ Chain ["a", "b", "c"]
        a -> b — c ⇒ Chain ["a", "b", "c"]
        a: b, c; d ⇒ Fan ["a", "b", "c", "d"]
        O'Neil v1.2 ⇒ Edge ["O'Neil", "v1.2"]
        "a # b" "\"\\" ⇒ Edge ["a # b", "\"\\"]
        @TREE "x y" ⇒ Tree ["x y"]
        @first Bob, ⇒ First(Bob) []
        @play x: ⇒ Play ["x"]
        0099999999999999999999 1 ⇒ Edge ["99999999999999999999", "1"]
    "##]]
    .assert_eq(&lines.map(describe).concat());
}

#[test]
fn malformed_lines_say_what_to_write() {
    let lines = [
        "a b c",
        "1 1 2 2",
        "1 2 nan",
        "C# F#",
        "Anne - Jean-Luc",
        "New York - Rome",
        "USA: New York, Texas",
        "'New York' Rome",
        "1 - ... - 9",
        "a \"b",
        r#""a\n" b"#,
        "\"\" a",
        "a,,b",
        ",a",
        "a -",
        "🌳 a",
        "@root a",
        "@tree my oak",
        "@first",
        "@first carol",
        "@play a b",
        "a\0 \0b\0",
    ];
    expect![[r#"
        a b c ⇒ an edge has two names and perhaps a numeric weight, but `c` follows them; write `a - b - c` for a chain, or `a: b c` for a fan
        1 1 2 2 ⇒ an edge is two vertices and perhaps a weight, but this line has 4 numbers; a parent list or a line of values needs a layout
        1 2 nan ⇒ an edge has two names and perhaps a numeric weight, but `nan` follows them; write `1 2` without it, or `1 - 2 - nan` for a chain, or `1: 2 nan` for a fan
        C# F# ⇒ `#` cannot be part of a bare name, and a comment needs a space before it; write `"C#" "F#"` to quote the name
        Anne - Jean-Luc ⇒ `Jean-Luc` could be one name or two; write `Anne - "Jean-Luc"` to quote the name, or `Anne - Jean - Luc` for separate names
        New York - Rome ⇒ an edge has two names and perhaps a numeric weight, but `-` follows them; write `"New York" - Rome` to quote the name
        USA: New York, Texas ⇒ `New York, Texas` is separated by both spaces and commas, so its names are unclear; write `USA: "New York", Texas` to quote the name
        'New York' Rome ⇒ expected a name, found `'New`: only straight double quotes quote a name; write `"New York" Rome` to quote the name
        1 - ... - 9 ⇒ `...` is not a name, and nothing is filled in: write out every vertex
        a "b ⇒ the name `"b` has no closing quote; write `a "b"` to close it
        "a\n" b ⇒ `\n` is no escape: a quoted name knows only `\"` and `\\`; write `"a\\n" b` for a backslash
        "" a ⇒ a name cannot be empty: write something between the quotes
        a,,b ⇒ a name is missing at `,,`: one comma or semicolon stands between two names; write `a,b` without it
        ,a ⇒ a name is missing before `,`; write `a` without it
        a - ⇒ `-` connects to nothing: write a name after it, or remove it
        🌳 a ⇒ expected a name, found `🌳`: a name with such characters needs double quotes; write `"🌳" a` to quote the name
        @root a ⇒ `@root` is no directive: there are `@tree`, `@first` and `@play`
        @tree my oak ⇒ `@tree` takes a space and one name, but found `oak`; write `@tree "my oak"` to quote the name
        @first ⇒ `@first` does not fit: the line must be `@first alice` or `@first bob`
        @first carol ⇒ `carol` does not fit: the line must be `@first alice` or `@first bob`
        @play a b ⇒ `a` does not start a game, which reads `@play target: move move …`; write `@play a: b` for a game
        a␀ ␀b␀ ⇒ this is a NUL character, which plain text does not have: save the file as UTF-8
    "#]].assert_eq(&lines.map(describe).concat());
}

#[test]
fn foreign_formats_are_told_from_edges() {
    let foreign = foreign_format;
    assert_eq!(foreign(" [&R] (a,b);"), Some(Reading::Newick));
    assert_eq!(foreign("[[0,1]]"), Some(Reading::Json));
    assert_eq!(foreign("strict digraph \"G\" { a -> b }"), Some(Reading::Dot));
    assert_eq!(foreign("graph a {'w': 1}"), None);
    assert_eq!(foreign("graph theory"), None);
}

#[test]
fn only_lsp_line_endings_end_lines() {
    let source = "a\u{b}\u{c}\u{85}\u{2028}b\rc\r\nd\n";
    assert_eq!(
        split_lines(source).map(|line| line.ending).collect::<Vec<_>>(),
        ["\r", "\r\n", "\n", ""]
    );
    assert_eq!(crate::document::Document::new(source).text().line_count(), 4);
}
