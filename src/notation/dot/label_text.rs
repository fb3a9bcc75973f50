//! The plain text of a label, which may be a string with escapes, a record or a piece of HTML.

use super::lexer::{Kind, Lexer};
use crate::notation::record::Labelled;

/// The tags that part the words around them.
const BREAKS: [&str; 2] = ["br", "td"];

pub fn unquote(written: &str, owner: Labelled<'_>) -> String {
    // Several quoted strings may be joined by `+`.
    let (mut lexer, mut text) = (Lexer::new(written), String::new());
    while let Ok(token) = lexer.next_token()
        && token.kind != Kind::End
    {
        if token.kind == Kind::Html {
            return without_entities(&without_tags(&token.id(written)));
        }
        if token.is_id() {
            text += &token.id(written);
        }
    }
    if matches!(owner, Labelled::Record(_)) {
        text = without_fields(&text);
    }
    without_entities(&without_escapes(&text, owner))
}

/// Gives each field of a record its own line, without its `<port>`. Escapes stay as they are.
fn without_fields(record: &str) -> String {
    let (mut chars, mut text) = (record.chars(), String::new());
    while let Some(c) = chars.next() {
        match c {
            '\\' => text.extend([c].into_iter().chain(chars.next())),
            '{' | '}' | '|' => text.push('\n'),
            '<' => _ = chars.find(|&c| c == '>'),
            _ => text.push(c),
        }
    }
    text
}

fn without_escapes(text: &str, owner: Labelled<'_>) -> String {
    let (mut chars, mut plain) = (text.chars(), String::new());
    while let Some(c) = chars.next() {
        if c != '\\' {
            plain.push(c);
            continue;
        }
        match (chars.next().unwrap_or(c), owner) {
            ('n' | 'l' | 'r', _) => plain.push('\n'),
            ('N', Labelled::Vertex(name) | Labelled::Record(name))
            | ('T', Labelled::Edge([name, _]))
            | ('H', Labelled::Edge([_, name])) => plain += &name.text(),
            (other, _) if other.is_alphanumeric() => plain.extend(['\\', other]),
            (other, _) => plain.push(other),
        }
    }
    plain
}

fn without_tags(html: &str) -> String {
    let (mut rest, mut text) = (html, String::new());
    while let Some((before, onwards)) = rest.split_once('<')
        && let Some((tag, after)) = onwards.split_once('>')
    {
        text += before;
        let name = tag.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        if BREAKS.iter().any(|it| name.eq_ignore_ascii_case(it)) {
            text.push('\n');
        }
        rest = after;
    }
    text + rest
}

/// An entity that is not known stays as it is written.
fn without_entities(html: &str) -> String {
    html_escape::decode_html_entities(html).replace('\u{a0}', " ")
}
