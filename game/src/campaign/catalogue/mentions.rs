//! Mistakes that play can get by with, and that only `stormbow check` reports.

use super::{Catalogue, EXTRAS, FILES};
use crate::files::DataFolder;

/// An id that a file names, and that is passed over if there is no such thing.
pub struct Mention {
    /// The file and the line.
    pub at: String,
    pub named: Named,
}

pub enum Named {
    Card(String),
    Boon(String),
    Difficulty(u32),
}

/// Each id is of something, there are acts for a run, and no file is left unread.
pub fn check(catalogue: &Catalogue, data: &DataFolder) -> Result<(), String> {
    for Mention { at, named } in &catalogue.mentions {
        let lacks = match named {
            Named::Card(id) if catalogue.card(id).is_none() => {
                format!("research with the id \"{id}\"")
            }
            Named::Boon(id) if catalogue.boon(id).is_none() => format!("boon with the id \"{id}\""),
            &Named::Difficulty(number) if number as usize > catalogue.difficulties.len() => {
                format!("difficulty {number}, which daily_difficulty names")
            }
            _ => continue,
        };
        return Err(format!("{at}there is no {lacks}"));
    }
    if catalogue.acts.is_empty() {
        let file = data.origin(&data.path("campaign/runs.toml"));
        return Err(format!("{}: a storm run needs an [[act]]", file.display()));
    }
    let is_unread = |file: &&std::path::PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_own = |own: &&str| **file == data.path(format!("campaign/{own}.toml"));
        let is_read =
            FILES.iter().chain(&["stages"]).any(is_own) || file.starts_with(data.path(EXTRAS));
        !name.starts_with('.')
            && (name.ends_with(".toml") && !is_read || name.ends_with(".toml.txt"))
    };
    data.files_in(&data.path("campaign")).iter().find(is_unread).map_or(Ok(()), |file| {
        Err(format!(
            "{}: this is never read; a file of your own is {EXTRAS}/NAME.toml",
            file.display()
        ))
    })
}
