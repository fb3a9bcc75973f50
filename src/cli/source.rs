//! Reads a file or standard input, within the size limit, and decodes it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Failure, Outcome};
use crate::document::MAX_BYTES;
use crate::syntax::{BOM, split_lines};
use crate::wording::printable;

/// Memory grows by this much at a time, so an endless input takes no more than the limit.
const READ_STEP: usize = 8 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16 { is_big_endian: bool },
}

pub struct Source {
    /// The file, or `None` for standard input.
    pub path: Option<PathBuf>,
    /// Without its byte-order mark. `None` if it is past the size limit.
    pub text: Option<String>,
    encoding: Encoding,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub fn read(path: Option<&Path>) -> Outcome<Self> {
        let path = path.filter(|path| *path != Path::new("-")).map(Path::to_owned);
        let bytes = match &path {
            None => read_bounded(io::stdin().lock(), 0),
            Some(path) => File::open(path).and_then(|file| {
                let size = file.metadata()?.len();
                if size > MAX_BYTES as u64 { Ok(None) } else { read_bounded(file, size as usize) }
            }),
        };
        let mut source = Self { path, text: None, encoding: Encoding::Utf8 };
        let unreadable = |cause: String| {
            Failure::Usage(format!("cannot read {}: {cause}", printable(&source.name())))
        };
        if let Some(bytes) = bytes.map_err(|error| unreadable(error.to_string()))? {
            let (text, encoding) = decode(bytes).map_err(unreadable)?;
            (source.text, source.encoding) = (Some(text), encoding);
        }
        Ok(source)
    }

    pub fn name(&self) -> String {
        self.path.as_ref().map_or("<stdin>".into(), |path| path.display().to_string())
    }

    /// Other text, in the bytes that this source was written in.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        match self.encoding {
            Encoding::Utf8 => text.into(),
            Encoding::Utf8WithBom => [BOM, text].concat().into(),
            Encoding::Utf16 { is_big_endian } => {
                let to_bytes = if is_big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                BOM.encode_utf16().chain(text.encode_utf16()).flat_map(to_bytes).collect()
            }
        }
    }
}

/// The files of a command that takes several; with none, standard input.
pub fn each(files: &[PathBuf]) -> impl Iterator<Item = Outcome<Source>> {
    let stdin = files.is_empty().then_some(None);
    files.iter().map(|path| Some(path.as_path())).chain(stdin).map(Source::read)
}

fn read_bounded(mut input: impl Read, expected: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    while bytes.len() <= MAX_BYTES {
        let step = (expected + 1).saturating_sub(bytes.len()).max(READ_STEP);
        bytes.try_reserve_exact(step + 1)?;
        if input.by_ref().take(step as u64).read_to_end(&mut bytes)? < step {
            return Ok(Some(bytes).filter(|bytes| bytes.len() <= MAX_BYTES));
        }
    }
    Ok(None)
}

fn decode(mut bytes: Vec<u8>) -> Result<(String, Encoding), String> {
    let advice = "save the file as UTF-8";
    let encoding = match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(format!("line 1 starts UTF-32 text; {advice}"));
        }
        [0xff, 0xfe, ..] => return decode_utf16(&bytes[2..], false),
        [0xfe, 0xff, ..] => return decode_utf16(&bytes[2..], true),
        [1..0x80, 0, 1..0x80, 0, ..] | [0, 1..0x80, 0, 1..0x80, ..] => {
            return Err(format!("line 1 looks like UTF-16 with no byte-order mark; {advice}"));
        }
        [b'P', b'K', 3, 4, ..] => {
            return Err(
                "it is a ZIP archive or a workbook, not UTF-8 text; save the sheet as CSV".into()
            );
        }
        [0xef, 0xbb, 0xbf, ..] => {
            bytes.drain(..BOM.len());
            Encoding::Utf8WithBom
        }
        _ => Encoding::Utf8,
    };
    String::from_utf8(bytes).map(|text| (text, encoding)).map_err(|error| {
        let (valid, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        let line = split_lines(&String::from_utf8_lossy(valid)).count();
        format!(
            "line {line} is not UTF-8 (byte 0x{:02X}), perhaps Windows-1252 or Latin-1; {advice}",
            rest[0]
        )
    })
}

fn decode_utf16(bytes: &[u8], is_big_endian: bool) -> Result<(String, Encoding), String> {
    let from_bytes = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    // An odd last byte counts as half a surrogate pair.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xd800, from_bytes));
    let mut text = String::with_capacity(bytes.len() / 2);
    for decoded in char::decode_utf16(units) {
        text.push(
            decoded
                .map_err(|_| format!("line {} is not valid UTF-16", split_lines(&text).count()))?,
        );
    }
    Ok((text, Encoding::Utf16 { is_big_endian }))
}
