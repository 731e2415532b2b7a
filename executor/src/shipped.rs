//! The game's own data folder, and `stormbow unpack`.

use crate::files::new_folder;
use std::{fs, path::Path};
use stormbow_game::files::DataFolder;
// Cargo cannot leave a dependency out for a feature, and would warn that it is unused.
#[cfg(feature = "hot-reload")]
use include_dir as _;

/// A build that hot-reloads works only beside its sources, so it reads their data as that is edited.
#[cfg(feature = "hot-reload")]
pub fn data() -> Result<DataFolder, String> {
    let executor = Path::new(env!("CARGO_MANIFEST_DIR"));
    DataFolder::on_disk(&executor.with_file_name("data"))
}

/// Any other build carries the data inside it.
#[cfg(not(feature = "hot-reload"))]
pub fn data() -> Result<DataFolder, String> {
    static DATA: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../data");
    let (mut folders, mut files) = (vec![&DATA], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| (file.path(), file.contents())));
    }
    Ok(DataFolder::in_memory(files))
}

/// Writes a copy of the data to a folder that is new or empty.
pub fn unpack(data: &DataFolder, folder: &Path) -> Result<(), String> {
    new_folder(folder)?;
    let root = data.path("");
    let files = data.files_in(&root);
    for file in &files {
        let (copy, contents) =
            (folder.join(file.strip_prefix(&root).unwrap_or(file)), data.read(file)?);
        fs::create_dir_all(copy.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&copy, contents))
            .map_err(|error| format!("{}: {error}", copy.display()))?;
    }
    println!(
        "{} files written. A mod needs only those that it changes. Play it with: stormbow --data \"{}\"",
        files.len(),
        folder.display()
    );
    Ok(())
}
