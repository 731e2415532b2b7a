//! Reading files: the data folder, on a disk or in memory, and files that a user names.

mod overlay;
mod source;
mod whole;

pub use source::Contents;
pub use whole::{Whole, parse_whole, whole, whole_list, whole_table};

use fyrox::{
    asset::{io::ResourceIo, manager::ResourceManager, registry::ResourceRegistry},
    core::{futures::FutureExt, io::FileError},
};
use source::Source;
use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

/// The largest file that is read, in bytes. An hour's replay is under 4 MB.
const MOST_BYTES: u64 = 64 << 20;

/// A file's contents, without any byte-order mark.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?)
}

/// The same, for a file that is open.
pub fn read_from(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        let cause = format!("it is over the limit of {} MB", MOST_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
    }
    Ok(bytes.strip_prefix("\u{feff}".as_bytes()).map(Vec::from).unwrap_or(bytes))
}

/// A text file's contents as text: UTF-8, or UTF-16 if it starts with that one's mark.
pub fn text(bytes: &[u8]) -> io::Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => {
            Err(io::Error::new(io::ErrorKind::InvalidData, "it is not UTF-8 text; save it as that"))
        }
    }
}

/// What messages call the data that the program carries.
const BUILT_IN: &str = "(built in)";

/// The scenes, assets and campaign that are being played. Nothing is ever written to it.
///
/// It answers at once, so it can be read from inside the engine's own futures. Only a picture or a
/// sound that a browser is still downloading has to be [loaded](Self::load).
#[derive(Clone)]
pub struct DataFolder {
    source: Arc<dyn ResourceIo>,
    root: PathBuf,
}

impl DataFolder {
    /// A folder on a disk.
    pub fn on_disk(root: &Path) -> Result<Self, String> {
        std::fs::read_dir(root).map_err(|error| format!("{}: {error}", root.display()))?;
        Ok(Self { source: Arc::new(Source::Disk), root: root.to_owned() })
    }

    /// A mod's folder on a disk, in which each file that it lacks is this folder's.
    pub fn under_mod(self, root: &Path) -> Result<Self, String> {
        let overlay = overlay::Overlay::new(&Self::on_disk(root)?, self);
        Ok(Self { source: Arc::new(Source::Mod(overlay)), root: root.to_owned() })
    }

    /// Files in memory, by their paths within the folder.
    pub fn in_memory(files: impl IntoIterator<Item = (&'static Path, &'static [u8])>) -> Self {
        let ready = |bytes| std::future::ready(bytes).boxed().shared();
        Self::arriving(files.into_iter().map(|(name, bytes)| (name.to_owned(), ready(bytes))))
    }

    /// The same, for files that may not be here yet.
    pub fn arriving(files: impl IntoIterator<Item = (PathBuf, Contents)>) -> Self {
        let root = PathBuf::from(BUILT_IN);
        let files: BTreeMap<_, _> =
            files.into_iter().map(|(name, bytes)| (root.join(name), bytes)).collect();
        Self { source: Arc::new(Source::Memory(files)), root }
    }

    /// The one that an engine takes its assets from.
    pub fn of(resources: &ResourceManager) -> Self {
        let registry = resources.state().resource_registry.clone();
        let root = registry.lock().directory().unwrap_or(Path::new(".")).to_owned();
        Self { source: resources.resource_io(), root }
    }

    /// Has an engine take its assets from here.
    pub fn serve(&self, resources: &ResourceManager) {
        let mut registry = ResourceRegistry::new(self.source.clone());
        registry.set_path(self.path("resources.registry"));
        let mut state = resources.state();
        *state.resource_registry.lock() = registry;
        state.set_resource_io(self.source.clone());
        drop(state);
        crate::kit::add_loader(resources);
        scan(resources);
    }

    /// The whole path of something in it, which the engine and the other methods take.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.join(name)
    }

    /// Its own path for a file on a disk, if that is one of its files.
    pub fn own_path(&self, file: &Path) -> Option<PathBuf> {
        let (contents, file) = (read(file).ok()?, file.canonicalize().ok()?);
        let names = file.ancestors().skip(1).filter_map(|folder| file.strip_prefix(folder).ok());
        names
            .map(|name| self.path(name))
            .find(|own| self.read(own).is_ok_and(|own| own == contents))
    }

    /// What a message should call a file, which a mod may not have of its own.
    pub fn origin(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.root) {
            Ok(name) if !path.exists() && self.has(path) => Path::new(BUILT_IN).join(name),
            _ => path.to_owned(),
        }
    }

    /// A file's contents. The error names the file.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        let late = || Err(format!("{}: it has not been downloaded yet", path.display()));
        self.load(path).now_or_never().unwrap_or_else(late)
    }

    /// The same, once it is here.
    pub async fn load(&self, path: &Path) -> Result<Vec<u8>, String> {
        self.source.load_file(path).await.map_err(|error| match error {
            FileError::Io(cause) => format!("{}: {cause}", path.display()),
            FileError::Custom(cause) => format!("{}: {cause}", path.display()),
        })
    }

    /// Whether there is such a file.
    pub fn has(&self, path: &Path) -> bool {
        self.source.is_file(path).now_or_never() == Some(true)
    }

    /// Every file under a folder, in order.
    pub fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut files: Vec<_> = self
            .entries(folder)
            .flat_map(|entry| if self.has(&entry) { vec![entry] } else { self.files_in(&entry) })
            .collect();
        files.sort();
        files
    }

    fn entries(&self, folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        self.source.read_directory(folder).now_or_never().into_iter().flatten().flatten()
    }
}

/// Has the engine learn each asset's UUID. Its own way to do so does nothing in a browser.
pub fn scan(resources: &ResourceManager) {
    let (loaders, registry) = {
        let state = resources.state();
        (state.loaders.clone(), state.resource_registry.clone())
    };
    let path = registry.lock().path().to_owned();
    let found = ResourceRegistry::scan(resources.resource_io(), loaders, path, Default::default());
    let (found, mut registry) = (found.now_or_never().unwrap_or_default(), registry.lock());
    registry.modify().set_container(found);
    registry.status_flag().mark_as_loaded();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_in_memory_and_a_mod_list_and_read_as_one_on_a_disk_does() {
        let files = [("a.txt", "a"), ("b/c/d.txt", "d"), ("b/e.txt", "e"), ("bb.txt", "")];
        let disk = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(disk.path().join("b/c")).unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(disk.path().join(name), text).unwrap());
        let memory =
            DataFolder::in_memory(files.map(|(name, text)| (Path::new(name), text.as_bytes())));
        let partial = tempfile::tempdir().unwrap();
        std::fs::create_dir(partial.path().join("b")).unwrap();
        std::fs::write(partial.path().join("b/e.txt"), "mine").unwrap();
        let modded = memory.clone().under_mod(partial.path()).unwrap();
        assert_eq!(modded.read(&modded.path("b/e.txt")), Ok(b"mine".to_vec()));
        for data in [DataFolder::on_disk(disk.path()).unwrap(), memory, modded] {
            assert_eq!(data.files_in(&data.path("")), files.map(|(name, _)| data.path(name)));
            assert_eq!(data.files_in(&data.path("b")).len(), 2);
            assert_eq!(data.read(&data.path("b/c/d.txt")), Ok(b"d".to_vec()));
            assert!(!data.has(&data.path("b")) && data.read(&data.path("z")).is_err());
        }
    }
}
