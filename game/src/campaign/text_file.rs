//! Text files that people edit, and errors that point at a line of one.

use crate::files::{self, DataFolder};
use serde::de::DeserializeOwned;
use std::{
    ops::{Range, RangeInclusive},
    path::{Path, PathBuf},
};
use toml::Spanned;

pub struct TextFile {
    path: PathBuf,
    text: String,
    line_ends: Vec<usize>,
    /// It is the game's own, under a mod.
    pub is_inherited: bool,
}

impl TextFile {
    pub fn read(data: &DataFolder, file: &Path) -> Result<Self, String> {
        let path = data.origin(file);
        let text = files::text(&data.read(file)?)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Ok(Self { is_inherited: path != file, path, text, line_ends })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        toml::from_str(&self.text).map_err(|error| {
            let lines: Vec<_> = error.message().lines().filter(|line| !line.is_empty()).collect();
            self.fault(error.span().unwrap_or_default(), lines.join(", "))
        })
    }

    /// A message that starts with the file and the line of a span.
    pub fn fault(&self, span: Range<usize>, cause: impl AsRef<str>) -> String {
        let line = self.line_ends.partition_point(|&end| end < span.start) + 1;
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
        let cause =
            || format!("{name} is {value}; it must be from {} to {}", range.start(), range.end());
        if range.contains(&value) { Ok(()) } else { Err(self.fault(at.span(), cause())) }
    }
}
