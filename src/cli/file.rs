//! Reads a file or standard input, within the size limit, and decodes it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use same_file::Handle;

use super::failure::{Failure, Outcome};
use super::wildcards::{has_wildcard, matching_paths};
use crate::limits::MAX_BYTES;
use crate::text::{BOM, line_of_offset};
use crate::wording::printable;

/// Memory grows by this much at a time, so an endless input takes no more than the limit.
const READ_STEP: usize = 8 << 20;

pub struct InputFile {
    /// The file's path, or `None` for standard input.
    pub path: Option<PathBuf>,
    /// The file's contents, or `None` past the size limit.
    bytes: Option<Vec<u8>>,
}

impl InputFile {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Outcome<Self> {
        let mut file = Self { path: None, bytes: None };
        let bytes = if path == Path::new("-") {
            read_bounded(io::stdin().lock(), 0)
        } else {
            file.path = Some(path.to_owned());
            read_file(path)
        };
        file.bytes = bytes.map_err(|error| file.unreadable(&error.to_string()))?;
        Ok(file)
    }

    pub fn name(&self) -> String {
        self.path.as_ref().map_or("<stdin>".into(), |path| path.display().to_string())
    }

    pub fn extension(&self) -> Option<&str> {
        self.path.as_deref()?.extension()?.to_str()
    }

    /// The name, fit to be written to a terminal.
    pub fn shown_name(&self) -> String {
        printable(&self.name()).into_owned()
    }

    /// The file's contents, which are empty if it is past the size limit.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or_default()
    }

    pub fn is_too_large(&self) -> bool {
        self.bytes.is_none()
    }

    pub fn size(&self) -> usize {
        self.bytes().len()
    }

    /// The text without its byte-order mark, or `None` past the size limit.
    pub fn decode(&self) -> Outcome<Option<Cow<'_, str>>> {
        let Some(bytes) = &self.bytes else { return Ok(None) };
        // A byte-order mark overrides the encoding that is asked for.
        let (text, encoding, has_errors) = UTF_8.decode(bytes);
        if has_errors {
            let line = line_of_offset(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
            let cause = format!("line {line} is not {}; save the file as UTF-8", encoding.name());
            return Err(self.unreadable(&cause));
        }
        Ok(Some(text))
    }

    /// Other text, in the encoding that this file has and with its byte-order mark.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let Some((encoding, _)) = Encoding::for_bom(self.bytes()) else {
            return text.into();
        };
        let marked = [BOM, text].concat();
        if encoding == UTF_8 {
            return marked.into();
        }
        // The library reads UTF-16, but does not write it.
        let to_bytes = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        marked.encode_utf16().flat_map(to_bytes).collect()
    }

    fn unreadable(&self, cause: &str) -> Failure {
        Failure::Usage(format!("cannot read {}: {cause}", self.shown_name()))
    }
}

/// The input may be `-`, which is standard input.
pub fn is_same_file(input: &Path, output: &Path) -> bool {
    // Comparing opens both files, and opening a pipe would wait.
    let open = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
    let input = if input == Path::new("-") { Handle::stdin().ok() } else { open(input) };
    input.is_some() && input == open(output)
}

fn read_file(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if has_wildcard(path) {
        return Err(io::Error::other(if matching_paths(path).is_empty() {
            "no file matches it"
        } else {
            "this command takes one file, so name it without wildcards"
        }));
    }
    // Windows would say that access is denied.
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > MAX_BYTES as u64 { Ok(None) } else { read_bounded(file, size as usize) }
}

fn read_bounded(mut input: impl Read, expected: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    loop {
        // Asking for a byte more than is expected shows the end without another round.
        let step = (expected + 1).saturating_sub(bytes.len()).max(READ_STEP);
        bytes.try_reserve_exact(step + 1)?;
        let read = input.by_ref().take(step as u64).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_BYTES {
            return Ok(None);
        }
        if read < step {
            return Ok(Some(bytes));
        }
    }
}
