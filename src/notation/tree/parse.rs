//! The grammar of a line.

use smallvec::SmallVec;

use super::cursor::{Cursor, Gap};
use super::recovery::keep_what_is_sure;
use super::statement::{Extra, Kind, Reason, Statement, SyntaxError};
use crate::game::Player;
use crate::notation::common::lexical::is_gap_char;
use crate::notation::name::{is_decimal, is_digits, is_name_char};
use crate::text::Span;
use crate::work::{self, Step};

/// What may follow the two names of an edge.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Columns {
    OneWeight,
    Any,
}

/// Parses one line, given without its ending. A malformed line is a statement too.
pub fn parse(line: &str) -> Statement {
    parse_line(line, Columns::OneWeight)
}

/// Parses a line like [`parse`], but lets any columns follow the two names of an edge.
pub fn parse_ignoring_columns(line: &str) -> Statement {
    parse_line(line, Columns::Any)
}

fn parse_line(line: &str, columns: Columns) -> Statement {
    work::count(Step::ParseLine);
    plain_edge(line).unwrap_or_else(|| by_grammar(line, columns))
}

fn by_grammar(line: &str, columns: Columns) -> Statement {
    let mut cursor = Cursor::new(line);
    let start = cursor.eat_while(char::is_whitespace).end;
    let names = SmallVec::new();
    let mut parser = Parser { cursor, columns, kind: Kind::Unknown, names, end: start };
    let error = parser.statement().err();
    let (code, comment) = (Span::new(start, parser.end), parser.cursor.at);
    let mut statement = Statement { kind: parser.kind, names: parser.names, code, comment, error };
    if let Some(error) = error {
        statement.comment = Cursor::find_comment(line);
        statement.code.end = line[..statement.comment].trim_end().len().max(start);
        keep_what_is_sure(&mut statement, error, line);
    }
    statement
}

/// Reads the commonest kind of line, such as `12 34`, several times quicker than the grammar does.
fn plain_edge(line: &str) -> Option<Statement> {
    let word_length = |text: &str| text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let gap = word_length(line);
    let second = line[gap..].strip_prefix(' ')?;
    if gap == 0 || second.is_empty() || word_length(second) < second.len() {
        return None;
    }
    Some(Statement {
        kind: Kind::Edge(Extra::None),
        names: [Span::new(0, gap), Span::new(gap + 1, line.len())].into(),
        code: Span::new(0, line.len()),
        comment: line.len(),
        error: None,
    })
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    columns: Columns,
    /// This is set as soon as it is known, so that an error does not lose it.
    kind: Kind,
    names: SmallVec<[Span; 2]>,
    /// The end of the last token.
    end: usize,
}

type Parsed<T = ()> = Result<T, SyntaxError>;

impl Parser<'_> {
    fn statement(&mut self) -> Parsed {
        let gap = self.gap();
        if gap.ends_line {
            self.kind = Kind::Blank;
            return Ok(());
        }
        self.cursor.at = gap.span.start;
        if self.cursor.eat("@") {
            return self.directive();
        }
        let first = self.name()?;
        self.kind = Kind::Vertex;
        let gap = self.gap();
        if gap.ends_line {
            if is_digits(first.of(self.cursor.line)) {
                self.kind = Kind::Number;
            }
            return Ok(());
        }
        if gap.separators == 0 {
            if self.cursor.eat(":") {
                self.kind = Kind::Fan;
                return self.list();
            }
            if let Some(connector) = self.cursor.connector() {
                return self.chain(gap, connector);
            }
        }
        self.edge(gap)
    }

    fn gap(&mut self) -> Gap {
        self.end = self.cursor.at;
        self.cursor.gap()
    }

    fn name(&mut self) -> Parsed<Span> {
        let name = self.cursor.name()?;
        self.names.push(name);
        Ok(name)
    }

    fn expect_separation(&self, gap: Gap) -> Parsed {
        if gap.is_empty() {
            Err(self.cursor.error(Reason::Glued))
        } else if gap.separators > 1 {
            Err(SyntaxError::new(gap.span, Reason::EmptyField))
        } else {
            Ok(())
        }
    }

    fn expect_end(&mut self, reason: Reason) -> Parsed {
        if self.gap().ends_line { Ok(()) } else { Err(self.cursor.error(reason)) }
    }

    fn edge(&mut self, gap: Gap) -> Parsed {
        self.expect_separation(gap)?;
        self.name()?;
        self.kind = Kind::Edge(Extra::None);
        let gap = self.gap();
        if gap.ends_line {
            return Ok(());
        }
        let has_attributes = gap.separators <= 1 && self.cursor.rest().starts_with('{');
        if has_attributes || (self.columns == Columns::Any && !gap.is_empty()) {
            self.ignore_rest();
            return Ok(());
        }
        self.expect_separation(gap)?;
        let weight = self.cursor.eat_while(|c| !is_gap_char(c));
        if !is_decimal(weight.of(self.cursor.line)) {
            return Err(SyntaxError::new(weight, Reason::ThirdName));
        }
        self.expect_end(Reason::FourthField)?;
        self.kind = Kind::Edge(Extra::Weight(weight));
        Ok(())
    }

    /// Ends an edge whose two names have been read.
    fn ignore_rest(&mut self) {
        let rest = self.cursor.eat_while(|_| true);
        self.end = self.cursor.line.trim_end().len();
        self.kind = Kind::Edge(Extra::Ignored(Span::new(rest.start, self.end)));
    }

    fn chain(&mut self, mut before: Gap, mut connector: &'static str) -> Parsed {
        self.kind = Kind::Chain;
        let (mut hyphen, mut has_other_connector) = (None, false);
        loop {
            let span = Span::new(before.span.end, self.cursor.at);
            let after = self.gap();
            if after.ends_line || after.separators > 0 {
                return Err(SyntaxError::new(span, Reason::DanglingConnector));
            }
            let name = self.name()?;
            // In `Anne - Jean-Luc`, the second `-` may well be part of a name.
            let is_like_hyphen = connector == "-" && before.is_empty() && after.is_empty();
            if is_like_hyphen {
                let previous = self.names[self.names.len() - 2];
                hyphen = hyphen.or(Some(Span::new(previous.start, name.end)));
            } else {
                has_other_connector = true;
            }
            if has_other_connector && let Some(hyphen) = hyphen {
                return Err(SyntaxError::new(hyphen, Reason::Hyphen));
            }
            before = self.gap();
            if before.ends_line {
                return Ok(());
            }
            if before.separators == 0
                && let Some(next) = self.cursor.connector()
            {
                connector = next;
            } else if before.is_empty() {
                return Err(self.cursor.error(Reason::Glued));
            } else if self.columns == Columns::Any && self.names.len() == 2 {
                self.ignore_rest();
                return Ok(());
            } else {
                return Err(self.cursor.error(Reason::ExpectedConnector));
            }
        }
    }

    /// The names after a colon.
    fn list(&mut self) -> Parsed {
        let mut gap = self.gap();
        if !gap.ends_line && gap.separators > 0 {
            return Err(SyntaxError::new(gap.span, Reason::EmptyField));
        }
        // Every gap must have as many commas as the first, which is none or one.
        let mut first_separators = None;
        while !gap.ends_line {
            self.name()?;
            gap = self.gap();
            if !gap.ends_line {
                self.expect_separation(gap)?;
                if *first_separators.get_or_insert(gap.separators) != gap.separators {
                    let next = self.cursor.name()?;
                    return Err(SyntaxError::new(
                        Span::new(self.names[1].start, next.end),
                        Reason::MixedList,
                    ));
                }
            }
        }
        Ok(())
    }

    fn directive(&mut self) -> Parsed {
        let word = self.cursor.eat_while(is_name_char);
        let directive = Span::new(word.start - 1, word.end);
        match word.of(self.cursor.line).to_ascii_lowercase().as_str() {
            "tree" => self.tree(),
            "first" => self.first(directive),
            "play" => self.play(directive),
            _ => Err(SyntaxError::new(directive, Reason::UnknownDirective)),
        }
    }

    /// Moves to a directive's argument, if it has one.
    fn argument(&mut self, reason: Reason) -> Parsed<bool> {
        let gap = self.gap();
        if !gap.ends_line && (gap.is_empty() || gap.separators > 0) {
            self.cursor.at = gap.span.start;
            self.cursor.eat_while(char::is_whitespace);
            return Err(self.cursor.error(reason));
        }
        Ok(!gap.ends_line)
    }

    fn tree(&mut self) -> Parsed {
        self.kind = Kind::Tree;
        if self.argument(Reason::TreeName)? {
            self.name()?;
            self.expect_end(Reason::TreeName)?;
        }
        Ok(())
    }

    fn first(&mut self, directive: Span) -> Parsed {
        if !self.argument(Reason::ExpectedPlayer)? {
            return Err(SyntaxError::new(directive, Reason::ExpectedPlayer));
        }
        let error = self.cursor.error(Reason::ExpectedPlayer);
        let word = self.cursor.eat_while(is_name_char).of(self.cursor.line);
        let mut players = [Player::Alice, Player::Bob].into_iter();
        let player =
            players.find(|player| word.eq_ignore_ascii_case(player.keyword())).ok_or(error)?;
        self.expect_end(Reason::ExpectedPlayer)?;
        self.kind = Kind::First(player);
        Ok(())
    }

    fn play(&mut self, directive: Span) -> Parsed {
        self.kind = Kind::Play;
        if !self.argument(Reason::GameForm)? {
            return Err(SyntaxError::new(directive, Reason::GameForm));
        }
        let target = self.name()?;
        if self.gap().separators > 0 || !self.cursor.eat(":") {
            return Err(SyntaxError::new(target, Reason::GameForm));
        }
        self.list()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_edge_is_what_the_grammar_reads() {
        let words =
            ["", "0", "12", "007", "1e3", "99999999999999999999999", "a", "v7", "é", "#", "-"];
        let mut plain_edges = 0;
        for first in words {
            for gap in ["", " ", "  ", " 5 ", "."] {
                for second in words {
                    let line = format!("{first}{gap}{second}");
                    let Some(edge) = plain_edge(&line) else { continue };
                    plain_edges += 1;
                    assert_eq!(edge, by_grammar(&line, Columns::OneWeight), "{line:?}");
                    assert_eq!(edge, by_grammar(&line, Columns::Any), "{line:?}");
                }
            }
        }
        assert_eq!(plain_edges, 7 * 7);
    }
}
