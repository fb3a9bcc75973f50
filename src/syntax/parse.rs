//! The grammar of a line.

use smallvec::SmallVec;

use super::cursor::{Cursor, Gap};
use super::name::{is_digits, is_name_char};
use super::{Extra, Fault, Kind, Reason, Span, Statement};
use crate::game::Player;
use crate::work::{self, Step};

/// Parses one line, given without its ending. A malformed line is a statement too.
pub fn parse(line: &str) -> Statement {
    work::count(Step::ParseLine);
    let mut cursor = Cursor::new(line);
    let start = cursor.eat_while(char::is_whitespace).end;
    let mut parser = Parser { cursor, names: SmallVec::new(), end: start };
    match parser.statement() {
        Ok(kind) => Statement {
            kind,
            names: parser.names,
            code: Span::new(start, parser.end),
            comment: parser.cursor.at,
        },
        Err(fault) => {
            let comment = Cursor::find_comment(line);
            let end = line[..comment].trim_end().len().max(start);
            let (kind, code) = (Kind::Invalid(fault), Span::new(start, end));
            Statement { kind, names: SmallVec::new(), code, comment }
        }
    }
}

/// Whether the text is a number such as `7`, `-0.5` or `1e3`.
pub fn is_decimal(text: &str) -> bool {
    let is_spelled_out = text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'));
    !is_spelled_out && text.parse::<f64>().is_ok()
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    names: SmallVec<[Span; 2]>,
    /// The end of the last token.
    end: usize,
}

type Parsed<T = Kind> = Result<T, Fault>;

impl Parser<'_> {
    fn statement(&mut self) -> Parsed {
        let gap = self.gap();
        if gap.ends_line {
            return Ok(Kind::Blank);
        }
        self.cursor.at = gap.span.start;
        if self.cursor.eat("@") {
            return self.directive();
        }
        let first = self.name()?;
        let gap = self.gap();
        if gap.ends_line {
            return Ok(if is_digits(first.of(self.cursor.line)) {
                Kind::Number
            } else {
                Kind::Vertex
            });
        }
        if gap.separators == 0 {
            if self.cursor.eat(":") {
                return self.list().map(|()| Kind::Fan);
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

    fn expect_separation(&self, gap: Gap) -> Parsed<()> {
        if gap.is_empty() {
            Err(self.cursor.fault(Reason::Glued))
        } else if gap.separators > 1 {
            Err(Fault::new(gap.span, Reason::EmptyField))
        } else {
            Ok(())
        }
    }

    fn expect_end(&mut self, reason: Reason) -> Parsed<()> {
        if self.gap().ends_line { Ok(()) } else { Err(self.cursor.fault(reason)) }
    }

    fn edge(&mut self, gap: Gap) -> Parsed {
        self.expect_separation(gap)?;
        self.name()?;
        let gap = self.gap();
        if gap.ends_line {
            return Ok(Kind::Edge(Extra::None));
        }
        if gap.separators <= 1 && self.cursor.rest().starts_with('{') {
            let rest = self.cursor.eat_while(|_| true);
            self.end = self.cursor.line.trim_end().len();
            return Ok(Kind::Edge(Extra::Attributes(Span::new(rest.start, self.end))));
        }
        self.expect_separation(gap)?;
        let weight = self.cursor.eat_while(|c| !c.is_whitespace() && !matches!(c, ',' | ';'));
        if !is_decimal(weight.of(self.cursor.line)) {
            return Err(Fault::new(weight, Reason::ThirdName));
        }
        self.expect_end(Reason::FourthField)?;
        Ok(Kind::Edge(Extra::Weight(weight)))
    }

    fn chain(&mut self, mut before: Gap, mut connector: &'static str) -> Parsed {
        let (mut hyphen, mut has_other_connector) = (None, false);
        loop {
            let span = Span::new(before.span.end, self.cursor.at);
            let after = self.gap();
            if after.ends_line || after.separators > 0 {
                return Err(Fault::new(span, Reason::DanglingConnector));
            }
            let name = self.name()?;
            if connector == "-" && before.is_empty() && after.is_empty() {
                let previous = self.names[self.names.len() - 2];
                hyphen = hyphen.or(Some(Span::new(previous.start, name.end)));
            } else {
                has_other_connector = true;
            }
            if let Some(hyphen) = hyphen.filter(|_| has_other_connector) {
                return Err(Fault::new(hyphen, Reason::Hyphen));
            }
            before = self.gap();
            if before.ends_line {
                return Ok(Kind::Chain);
            }
            let reason = if before.is_empty() { Reason::Glued } else { Reason::ExpectedConnector };
            let next = if before.separators == 0 { self.cursor.connector() } else { None };
            connector = next.ok_or_else(|| self.cursor.fault(reason))?;
        }
    }

    /// The names after a colon.
    fn list(&mut self) -> Parsed<()> {
        let mut gap = self.gap();
        if !gap.ends_line && gap.separators > 0 {
            return Err(Fault::new(gap.span, Reason::EmptyField));
        }
        let mut style = None;
        while !gap.ends_line {
            self.name()?;
            gap = self.gap();
            if !gap.ends_line {
                self.expect_separation(gap)?;
                if *style.get_or_insert(gap.separators) != gap.separators {
                    let next = self.cursor.name()?;
                    return Err(Fault::new(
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
            "play" => self.play(directive).map_err(|fault| Fault { in_game: true, ..fault }),
            _ => Err(Fault::new(directive, Reason::UnknownDirective)),
        }
    }

    /// Moves to a directive's argument, if it has one.
    fn argument(&mut self, reason: Reason) -> Parsed<bool> {
        let gap = self.gap();
        if !gap.ends_line && (gap.is_empty() || gap.separators > 0) {
            self.cursor.at = gap.span.start;
            self.cursor.eat_while(char::is_whitespace);
            return Err(self.cursor.fault(reason));
        }
        Ok(!gap.ends_line)
    }

    fn tree(&mut self) -> Parsed {
        if self.argument(Reason::TreeName)? {
            self.name()?;
            self.expect_end(Reason::TreeName)?;
        }
        Ok(Kind::Tree)
    }

    fn first(&mut self, directive: Span) -> Parsed {
        if !self.argument(Reason::ExpectedPlayer)? {
            return Err(Fault::new(directive, Reason::ExpectedPlayer));
        }
        let fault = self.cursor.fault(Reason::ExpectedPlayer);
        let word = self.cursor.eat_while(is_name_char).of(self.cursor.line);
        let mut players = [Player::Alice, Player::Bob].into_iter();
        let player =
            players.find(|player| word.eq_ignore_ascii_case(player.keyword())).ok_or(fault)?;
        self.expect_end(Reason::ExpectedPlayer)?;
        Ok(Kind::First(player))
    }

    fn play(&mut self, directive: Span) -> Parsed {
        if !self.argument(Reason::GameForm)? {
            return Err(Fault::new(directive, Reason::GameForm));
        }
        let target = self.name()?;
        if self.gap().separators > 0 || !self.cursor.eat(":") {
            return Err(Fault::new(target, Reason::GameForm));
        }
        self.list().map(|()| Kind::Play)
    }
}
