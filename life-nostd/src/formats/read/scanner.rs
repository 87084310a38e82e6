//! A cursor over a stream of text. It holds 32 bytes, however long the file.

use super::fault::{Expected, Fault, Place, SyntaxError};
use crate::formats::decimal::append_digit;

/// Reading has failed, and [`Scanner::error`] says why. Passing the error itself
/// up through every call would take more flash and more stack.
pub(super) struct Failed;

pub(super) type Parsed<T = ()> = Result<T, Failed>;

/// The most bytes that a file may have, which is 16 MiB.
// It also keeps every sum of lengths and counts in the readers from overflowing.
pub const MAX_FILE: u32 = 16 << 20;

/// Gives CR, LF, CRLF and CR CR LF alike as one `\n`, and keeps track of the place.
pub(super) struct Scanner<'a> {
    /// `dyn`, so that the readers are compiled once and not for each port.
    source: &'a mut dyn FnMut() -> Option<u8>,
    length: u32,
    ended: bool,
    after_cr: bool,
    /// The byte after two CRs, which has been read but not used.
    held: Option<u8>,
    /// Never reaches past the end of a line, so typed text is read as it comes.
    window: heapless::Vec<u8, 32>,
    used: usize,
    pub place: Place,
    /// The latest fault.
    pub error: SyntaxError,
}

/// Spaces and tabs, the no-break space in UTF-8 or Latin-1, and the Ctrl-Z
/// that ends a DOS file.
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0xC2 | 0xA0 | 0x1A)
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a mut dyn FnMut() -> Option<u8>) -> Self {
        let place = Place { line: 1, column: 1 };
        let fault = Fault::Expected(Expected::AnyFormat, None);
        Self {
            source,
            length: 0,
            ended: false,
            after_cr: false,
            held: None,
            window: heapless::Vec::new(),
            used: 0,
            place,
            error: SyntaxError { place, fault },
        }
    }

    /// The next byte, or `None` at the end of the input.
    pub fn peek(&mut self) -> Option<u8> {
        if let Some(&byte) = self.window.get(self.used) {
            return Some(byte);
        }
        self.fill();
        self.window.first().copied()
    }

    /// Moves past the next byte.
    pub fn bump(&mut self) {
        match self.peek() {
            None => return,
            Some(b'\n') => {
                self.place.line += 1;
                self.place.column = 1;
            }
            // In UTF-8, these start a no-break space and `×`, which are two bytes.
            Some(0xC2 | 0xC3) => {}
            Some(_) => self.place.column += 1,
        }
        self.used += 1;
    }

    /// The rest of this line, or its next 32 bytes.
    pub fn ahead(&mut self) -> &[u8] {
        self.fill();
        self.window.strip_suffix(b"\n").unwrap_or(&self.window)
    }

    /// Whether the input was cut off.
    pub fn is_too_long(&self) -> bool {
        self.length > MAX_FILE
    }

    fn fill(&mut self) {
        match self.window.get(self.used..) {
            None | Some([]) => self.window.clear(),
            Some(rest) => self.window = heapless::Vec::from_slice(rest).unwrap_or_default(),
        }
        self.used = 0;
        self.ended |= self.is_too_long();
        if self.ended || self.window.last() == Some(&b'\n') {
            return;
        }
        while !self.window.is_full() {
            let Some(byte) = self.held.take().or_else(&mut self.source) else {
                self.ended = true;
                return;
            };
            self.length += 1;
            if self.after_cr && byte == b'\r' {
                self.held = (self.source)();
                self.ended = self.held.is_none();
            }
            let after_cr = core::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\r' if self.held == Some(b'\n') => {}
                b'\n' | b'\r' => {
                    let _ = self.window.push(b'\n');
                    return;
                }
                _ => _ = self.window.push(byte),
            }
        }
    }

    /// Whether `text` comes next, in any letter case.
    pub fn is_at(&mut self, text: &[u8]) -> bool {
        let next = self.ahead().get(..text.len());
        next.is_some_and(|next| next.eq_ignore_ascii_case(text))
    }

    /// Moves past `text`, if it comes next.
    pub fn eat(&mut self, text: &[u8]) -> bool {
        let found = self.is_at(text);
        if found {
            text.iter().for_each(|_| self.bump());
        }
        found
    }

    pub fn skip_while(&mut self, skip: fn(u8) -> bool) {
        while self.peek().is_some_and(skip) {
            self.bump();
        }
    }

    pub fn skip_blanks(&mut self) {
        self.skip_while(is_blank);
    }

    /// Moves to the start of the next line.
    #[inline(never)]
    pub fn skip_line(&mut self) {
        self.skip_while(|byte| byte != b'\n');
        self.bump();
    }

    /// Moves to the end of the line, if only blanks are in the way.
    pub fn end_line(&mut self, expected: Expected) -> Parsed {
        self.skip_blanks();
        match self.peek() {
            None | Some(b'\n') => Ok(()),
            Some(_) => Err(self.expected(expected)),
        }
    }

    /// Moves past this symbol, after any blanks.
    pub fn symbol(&mut self, symbol: u8) -> Parsed {
        self.skip_blanks();
        match self.eat(&[symbol]) {
            true => Ok(()),
            false => Err(self.expected(Expected::Symbol(symbol))),
        }
    }

    /// Reads digits, after any blanks.
    pub fn number(&mut self, what: Expected) -> Parsed<u64> {
        self.skip_blanks();
        let start = self.place;
        let mut number = None;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            number = append_digit(number.unwrap_or(0), digit);
            if number.is_none() {
                return Err(self.fail(start, Fault::NumberTooLarge));
            }
            self.bump();
        }
        number.ok_or_else(|| self.expected(what))
    }

    /// Reads a signed number, small enough that a few can be added safely.
    pub fn coordinate(&mut self) -> Parsed<i64> {
        self.skip_blanks();
        let start = self.place;
        let negative = self.peek() == Some(b'-');
        if negative || self.peek() == Some(b'+') {
            self.bump();
        }
        let size = self.number(Expected::Number)?;
        if size > FARTHEST {
            return Err(self.fail(start, Fault::NumberTooLarge));
        }
        let size = size as i64;
        Ok(if negative { -size } else { size })
    }

    /// Fails at the next byte.
    #[inline(never)]
    pub fn expected(&mut self, what: Expected) -> Failed {
        let found = self.peek();
        self.fail(self.place, Fault::Expected(what, found))
    }

    #[inline(never)]
    pub fn fail(&mut self, place: Place, fault: Fault) -> Failed {
        self.error = SyntaxError { place, fault };
        Failed
    }
}

const FARTHEST: u64 = 1_000_000_000_000_000_000;
