//! Text files that people edit, and errors that point at a line of one.

use serde::de::DeserializeOwned;
use std::{
    fs::File,
    io::{self, Read},
    ops::{Range, RangeInclusive},
    path::{Path, PathBuf},
};
use toml::Spanned;

/// The largest campaign file, profile or replay, in bytes. An hour's replay is under 4 MB.
const MOST_BYTES: u64 = 64 << 20;

/// A file's text, without any byte-order mark.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut text = String::new();
    if File::open(path)?.take(MOST_BYTES + 1).read_to_string(&mut text)? as u64 > MOST_BYTES {
        return Err(io::Error::new(
            io::ErrorKind::InvalidData,
            format!("it is over {} MB", MOST_BYTES >> 20),
        ));
    }
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

pub struct TextFile {
    path: PathBuf,
    text: String,
}

impl TextFile {
    pub fn read(path: PathBuf) -> Result<Self, String> {
        let text = read_text(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(Self { path, text })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        toml::from_str(&self.text)
            .map_err(|error| self.fault(error.span().unwrap_or_default(), error.message()))
    }

    /// A message that starts with the file and the line of a span.
    pub fn fault(&self, span: Range<usize>, cause: impl AsRef<str>) -> String {
        let line = self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("{}:{line}: {}", self.path.display(), cause.as_ref())
    }

    /// Fails with a cause unless a rule holds.
    pub fn require<T>(
        &self,
        holds: bool,
        at: &Spanned<T>,
        cause: impl AsRef<str>,
    ) -> Result<(), String> {
        if holds { Ok(()) } else { Err(self.fault(at.span(), cause)) }
    }

    /// Fails unless a number is in its range.
    pub fn in_range<T>(
        &self,
        name: &str,
        value: f32,
        range: RangeInclusive<f32>,
        at: &Spanned<T>,
    ) -> Result<(), String> {
        self.require(
            range.contains(&value),
            at,
            format!("{name} is {value}; it must be from {} to {}", range.start(), range.end()),
        )
    }
}
