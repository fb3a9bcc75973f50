//! The plain text of a label, which may be a string with escapes or a piece of HTML.

use super::lexer::{Kind, Lexer};
use crate::notation::record::Labelled;

const ENTITIES: [(&str, char); 8] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("le", '≤'),
    ("ge", '≥'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
];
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
    without_entities(&without_escapes(&text, owner))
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
            ('N', Labelled::Vertex(name))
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
    let mut pieces = html.split('&');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((name, after)) = piece.split_once(';')
            && let Some(c) = entity(name)
        {
            text.push(c);
            text += after;
        } else {
            text.push('&');
            text += piece;
        }
    }
    text
}

fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|&&(it, _)| it == name).map(|&(_, c)| c);
    };
    let code = match number.strip_prefix(['x', 'X']) {
        Some(hex) => u32::from_str_radix(hex, 16),
        None => number.parse(),
    };
    char::from_u32(code.ok()?)
}
