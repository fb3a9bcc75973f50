//! Reads what stands in a layout's parentheses.

use super::fields::{Bound, COMPARISONS, Field, may_go_unquoted};
use super::promises::Relation;
use crate::wording::{excerpt, is_unprintable};

const PAIRS: &str = "two vertices of a line may be written `u!=v`, `u<v` or `u<=v`, with no spaces, \
                     and any other rule needs a validator";

/// A slice of the layout, and what is wrong with it.
pub type Flaw<'a> = (&'a str, String);

/// Cuts a text at the separators that stand outside all parentheses, brackets and quotes.
pub fn split(text: &str, is_separator: fn(char) -> bool) -> Result<Vec<&str>, Flaw<'_>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    // Each opening that is not closed yet has its position here, and the character that closes it.
    let mut open: Vec<(usize, char)> = Vec::new();
    for (at, c) in text.char_indices() {
        match (open.last(), c) {
            (Some(&(_, closing)), _) if c == closing => _ = open.pop(),
            (Some((_, ']' | '"')), _) => {}
            (None, '(') => open.push((at, ')')),
            (Some(_), '(') => {
                let message = "parentheses do not nest, so close the last one first, as in \
                               `values(1..9), edges(1..9)`";
                return Err((&text[at..=at], message.into()));
            }
            (_, '[') => open.push((at, ']')),
            (_, '"') => open.push((at, '"')),
            (None, ')') => {
                return Err((&text[at..=at], "this `)` has no `(`, as in `values(1..9)`".into()));
            }
            (None, _) if is_separator(c) => {
                pieces.push(text[start..at].trim());
                start = at + c.len_utf8();
            }
            _ => {}
        }
    }
    if let Some(&(at, closing)) = open.last() {
        let opening = &text[at..=at];
        return Err((opening, format!("this `{opening}` needs a `{closing}` to close it")));
    }
    pieces.push(text[start..].trim());
    Ok(pieces)
}

/// Reads forms such as `1 v 1..9 | 2 v`. A bound may use the `known` letters.
pub fn parse_forms<'a>(text: &'a str, known: &[char]) -> Result<Vec<Vec<Field>>, Flaw<'a>> {
    let mut forms = Vec::new();
    let written_forms = split(text, |c| c == '|')?;
    for &form in &written_forms {
        let mut words = split(form, char::is_whitespace)?;
        words.retain(|word| !word.is_empty());
        refuse_spaced_comparison(form, &words)?;
        let is_alone = written_forms.len() == 1 && words.len() == 1;
        let mut fields = Vec::new();
        for (index, word) in words.into_iter().enumerate() {
            // A capital that leads a line tells its kind. Any other is likelier a statement's name
            // for a number, as in `U V` or `edges(W)`.
            let is_capital = word.parse().is_ok_and(|c: char| c.is_ascii_uppercase() && c != 'V');
            if is_capital && index == 0 && !is_alone {
                fields.push(Field::Word(word.to_owned()));
            } else if let Some(pair) = parse_pair(word) {
                for vertex in pair {
                    fields.push(with_known_letters(vertex, word, known)?);
                }
            } else {
                fields.push(parse_field(word, known)?);
            }
        }
        if fields.is_empty() {
            let message = "expected a range such as `1..9`, `v` for a vertex, or a word";
            return Err((form, message.into()));
        }
        forms.push(fields);
    }
    Ok(forms)
}

/// Reads what a header's number may be. A lone bound, as in `m(n-1)`, is a range of one number.
pub fn parse_number<'a>(text: &'a str, known: &[char]) -> Result<Field, Flaw<'a>> {
    let field = if let Some(vertex) = parse_vertex(text) {
        vertex
    } else if let Some(bound) = parse_bound(text) {
        Field::Number(bound, bound)
    } else if has_comparison(text) {
        let message = "a header's number takes a range, as in `k(1..n)`, or `v` for a vertex, and \
                       any other rule needs a validator";
        return Err((text, message.into()));
    } else {
        parse_range(text)?
    };
    with_known_letters(field, text, known)
}

fn parse_field<'a>(word: &'a str, known: &[char]) -> Result<Field, Flaw<'a>> {
    let inside = |opening, closing| word.strip_prefix(opening)?.strip_suffix(closing);
    let field = if let Some(letters) = inside('[', ']') {
        parse_letters(word, letters)?
    } else if let Some(quoted) = inside('"', '"') {
        Field::Word(checked_word(word, quoted)?)
    } else if let Some(vertex) = parse_vertex(word) {
        vertex
    } else if word.contains("..") {
        parse_range(word)?
    } else if may_go_unquoted(word) {
        Field::Word(checked_word(word, word)?)
    } else if has_comparison(word) {
        return Err((word, format!("{} is no field; {PAIRS}", excerpt(word))));
    } else if word.contains(',') {
        return Err((word, "spaces separate a line's fields, as in `queries q(v 1..9)`".into()));
    } else {
        let message = format!(
            "{} is no field; write a range such as `1..9` for a number, `v` for a vertex, `[a-z]` \
             for a letter, or {} for this very word",
            excerpt(word),
            excerpt(&format!("\"{word}\""))
        );
        return Err((word, message));
    };
    with_known_letters(field, word, known)
}

fn with_known_letters<'a>(field: Field, word: &'a str, known: &[char]) -> Result<Field, Flaw<'a>> {
    let Some(letter) = field.letters().into_iter().find(|it| !known.contains(it)) else {
        return Ok(field);
    };
    let mut message = needs_header(word, letter);
    if field.letters().len() == 2 {
        message += "; for letters, write `[a-z]`";
    }
    Err((word, message))
}

pub fn needs_header(piece: &str, letter: char) -> String {
    let header = match letter {
        'n' => "n".to_owned(),
        '_' => return "`_` counts nothing; name the number with a letter, as in `n q`".into(),
        _ => format!("n {letter}"),
    };
    format!("{} needs a header before it that names `{letter}`, as `{header}` does", excerpt(piece))
}

fn has_comparison(word: &str) -> bool {
    COMPARISONS.iter().any(|sign| word.contains(sign))
}

fn parse_vertex(word: &str) -> Option<Field> {
    Some(Field::Vertex(vertex_letter(word)?, None))
}

fn vertex_letter(word: &str) -> Option<char> {
    word.parse().ok().filter(|letter| matches!(letter, 'u' | 'v'))
}

/// Reads two vertices with a relation, such as `u<v`.
fn parse_pair(word: &str) -> Option<[Field; 2]> {
    let (first, rest) = word.split_at_checked(1)?;
    let (sign, second) = rest.split_at_checked(rest.len().checked_sub(1)?)?;
    let relation = Relation::of_sign(sign)?;
    Some([parse_vertex(first)?, Field::Vertex(vertex_letter(second)?, Some(relation))])
}

/// In `u < v` or `1..9 <= 1..9`, the sign would be a word of every line, and that is seldom meant.
fn refuse_spaced_comparison<'a>(form: &'a str, words: &[&str]) -> Result<(), Flaw<'a>> {
    for three in words.windows(3) {
        let (sign, sides) = (three[1], [three[0], three[2]]);
        let are_alike = sides.iter().all(|side| parse_vertex(side).is_some())
            || sides.iter().all(|side| side.contains(".."));
        if are_alike && COMPARISONS.contains(&sign) {
            let message = format!(
                "`{sign}` would be a word of every line, so write `\"{sign}\"` if that is meant; \
                 {PAIRS}"
            );
            return Err((form, message));
        }
    }
    Ok(())
}

fn parse_range(word: &str) -> Result<Field, Flaw<'_>> {
    let ends = word.split_once("..=").or(word.split_once(".."));
    let bounds = ends.and_then(|(least, most)| parse_bound(least).zip(parse_bound(most)));
    let Some((least, most)) = bounds else {
        let message = format!(
            "{} is no range; write two integers of 64 bits or earlier letters, as in `1..9`, \
             `-1e9..1e9` or `0..n-1`",
            excerpt(word)
        );
        return Err((word, message));
    };
    if least.letter == most.letter && least.offset > most.offset {
        return Err((word, format!("the smaller bound comes first, as in `{most}..{least}`")));
    }
    Ok(Field::Number(least, most))
}

fn parse_bound(text: &str) -> Option<Bound> {
    let Some(letter) = text.chars().next().filter(char::is_ascii_alphabetic) else {
        return parse_integer(text).map(Bound::fixed);
    };
    let offset = match &text[1..] {
        "" => 0,
        offset if offset.starts_with(['+', '-']) => offset.parse().ok()?,
        _ => return None,
    };
    Some(Bound { letter: Some(letter.to_ascii_lowercase()), offset })
}

/// Statements write `2*10^5` or `2^30-1`, and programs write `2e5`.
fn parse_integer(text: &str) -> Option<i64> {
    let text = text.replace(['e', 'E'], "*10^");
    let Some((product, rest)) = text.split_once('^') else { return text.parse().ok() };
    let (exponent, offset) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    let (factor, base): (i128, &str) = match product.split_once('*') {
        Some((factor, base)) => (factor.parse().ok()?, base),
        None => product.strip_prefix('-').map_or((1, product), |base| (-1, base)),
    };
    let power = i128::from(base.parse::<u32>().ok()?).checked_pow(exponent.parse().ok()?)?;
    let offset: i128 = if offset.is_empty() { 0 } else { offset.parse().ok()? };
    factor.checked_mul(power)?.checked_add(offset)?.try_into().ok()
}

/// In `a-z`, the hyphen stands for the letters or digits between.
fn parse_letters<'a>(word: &'a str, written: &str) -> Result<Field, Flaw<'a>> {
    let (mut letters, mut rest) = (Vec::new(), written.as_bytes());
    while let [first, others @ ..] = rest {
        match others {
            [b'-', last, after @ ..] if is_run(*first, *last) => {
                letters.extend(*first..=*last);
                rest = after;
            }
            _ => {
                letters.push(*first);
                rest = others;
            }
        }
    }
    // The hyphen goes last, where it cannot be read back as a run.
    letters.sort_by_key(|&letter| (letter == b'-', letter));
    let has_repeat = letters.windows(2).any(|pair| pair[0] == pair[1]);
    let is_number = |end: &str| end.parse::<i64>().is_ok();
    let ends = written.rsplit_once('-').filter(|_| written.len() > "0-9".len());
    let is_range =
        written.contains("..") || ends.is_some_and(|(a, b)| is_number(a) && is_number(b));
    // A line could start with `#` or `//`, and would then be a comment.
    let is_letter = |letter: &u8| letter.is_ascii_graphic() && !b"#/,;]".contains(letter);
    if letters.is_empty() || has_repeat || is_range || !letters.iter().all(is_letter) {
        let message = format!(
            "{} is no choice of letters; write `[RB]` or `[a-z]`, in ASCII and with no space, `#`, \
             `/`, `,` or `;`, or `1..100` for a number",
            excerpt(word)
        );
        return Err((word, message));
    }
    Ok(Field::Letter(letters.into_iter().map(char::from).collect()))
}

fn is_run(first: u8, last: u8) -> bool {
    first < last && (first..=last).all(|letter| letter.is_ascii_alphanumeric())
}

/// A word must be one field when an input is read again.
fn checked_word<'a>(written: &'a str, word: &str) -> Result<String, Flaw<'a>> {
    let is_foreign = |c: char| c.is_whitespace() || is_unprintable(c) || ",;\"".contains(c);
    let is_comment = word.starts_with('#') || word.starts_with("//");
    if word.is_empty() || is_comment || word.contains(is_foreign) {
        let message = format!(
            "{} cannot be a word of an input; write one such as `add`, which has no space, `,` or \
             `;` and starts no comment",
            excerpt(written)
        );
        return Err((written, message));
    }
    Ok(word.to_owned())
}
