//! Text files that people edit, and errors that point at a line of one.

use crate::files::DataFolder;
use serde::de::DeserializeOwned;
use std::{
    ops::{Range, RangeInclusive},
    path::PathBuf,
};
use toml::Spanned;

pub struct TextFile {
    path: PathBuf,
    text: String,
}

impl TextFile {
    pub fn read(data: &DataFolder, name: &str) -> Result<Self, String> {
        let path = data.path(name);
        let text = String::from_utf8(data.read(&path)?)
            .map_err(|_| format!("{}: it is not UTF-8 text; save it as that", path.display()))?;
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
