//! The tokens of a text, as a parser takes them one by one.

use super::lexer::{Kind, Lexer, Token};
use crate::notation::error::ParseError;
use crate::notation::name::Name;
use crate::text::Span;
use crate::wording::excerpt;

pub type Parsed<T = ()> = Result<T, ParseError>;

pub struct Tokens<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    /// This has yet to be read.
    pub next: Token,
    /// The span of the token before it.
    pub last: Span,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Parsed<Self> {
        let mut lexer = Lexer::new(text);
        Ok(Self { text, next: lexer.next_token()?, lexer, last: Span::default() })
    }

    pub fn advance(&mut self) -> Parsed<Token> {
        let token = std::mem::replace(&mut self.next, self.lexer.next_token()?);
        self.last = token.span;
        Ok(token)
    }

    pub fn eat(&mut self, kind: Kind) -> Parsed<bool> {
        let is_next = self.next.kind == kind;
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    pub fn expect(&mut self, symbol: char) -> Parsed {
        if self.eat(Kind::Symbol(symbol))? {
            Ok(())
        } else {
            Err(self.unexpected(&format!("`{symbol}`")))
        }
    }

    pub fn is_at_keyword(&self, keywords: &[&str]) -> bool {
        let written = self.next.span.of(self.text);
        self.next.kind == Kind::Word && keywords.iter().any(|it| written.eq_ignore_ascii_case(it))
    }

    pub fn eat_keyword(&mut self, keywords: &[&str]) -> Parsed<bool> {
        Ok(self.is_at_keyword(keywords) && self.eat(Kind::Word)?)
    }

    pub fn unexpected(&self, expected: &str) -> ParseError {
        let found = match self.next.kind {
            Kind::End => "the end of the file".to_owned(),
            _ => excerpt(self.next.span.of(self.text)),
        };
        ParseError::new(self.next.span, format!("expected {expected}, found {found}"))
    }

    /// Quoted strings that are joined by `+` make one id.
    pub fn id(&mut self, expected: &str) -> Parsed<(Name, Span)> {
        if !self.next.is_id() {
            return Err(self.unexpected(expected));
        }
        let first = self.advance()?;
        let mut id = first.id(self.text);
        while first.kind == Kind::Quoted && self.eat(Kind::Symbol('+'))? {
            if self.next.kind != Kind::Quoted {
                return Err(self.unexpected("a quoted string after `+`"));
            }
            id.to_mut().push_str(&self.advance()?.id(self.text));
        }
        Ok((Name::new(&id), first.span.cover(self.last)))
    }
}
