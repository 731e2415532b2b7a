//! A mod's folder lying over another data folder. Both are read by the mod's paths.

use super::DataFolder;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

pub struct Overlay {
    root: PathBuf,
    pub beneath: DataFolder,
    /// The mod's `.meta` files, by the UUID in each.
    claims: BTreeMap<String, PathBuf>,
}

fn uuid_in(meta: &[u8]) -> Option<String> {
    Some(str::from_utf8(meta).ok()?.split('"').nth(1)?.to_owned())
}

pub fn is_meta(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "meta")
}

impl Overlay {
    pub fn new(own: &DataFolder, beneath: DataFolder) -> Self {
        let metas = own
            .files_in(&own.root)
            .into_iter()
            .filter(|file| is_meta(file) && own.has(&file.with_extension("")));
        let claims =
            metas.filter_map(|file| Some((uuid_in(&own.read(&file).ok()?)?, file))).collect();
        Self { root: own.root.clone(), beneath, claims }
    }

    /// The same path in the folder beneath.
    pub fn below(&self, path: &Path) -> Option<PathBuf> {
        Some(self.beneath.path(path.strip_prefix(&self.root).ok()?))
    }

    /// A file of the folder beneath. An asset that the mod has moved keeps its UUID, so the one
    /// that lies beneath its old place has none.
    pub fn read(&self, path: &Path) -> Option<Vec<u8>> {
        let contents = self.beneath.read(&self.below(path)?).ok()?;
        let is_moved =
            is_meta(path) && uuid_in(&contents).is_some_and(|uuid| self.claims.contains_key(&uuid));
        (!is_moved).then_some(contents)
    }

    pub fn entries(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let entries = self.below(folder).into_iter().flat_map(|below| self.beneath.entries(&below));
        entries.filter_map(|entry| Some(folder.join(entry.file_name()?))).collect()
    }
}
