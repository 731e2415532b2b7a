//! One build of a plugin, loaded.

use fyrox::plugin::Plugin;
use object::{Object, ObjectSection};
use std::{error::Error, io::Write, path::Path};
#[cfg(feature = "hot-reload")]
use stormbow_game::exports::Exports;

/// It is never unloaded: the engine keeps pointers into old code, such as the vtables of queued
/// messages, and would crash on the next use or on exit.
#[derive(Clone, Copy)]
pub struct Library(&'static libloading::Library);

impl Library {
    /// Loads a copy with a name of its own, because the system hands back what it already has for
    /// a name that it knows.
    pub fn load(file: &Path) -> Result<Self, String> {
        let load = || -> Result<Self, Box<dyn Error>> {
            let contents = std::fs::read(file)?;
            // The system's loader crashes on a file that is cut short.
            is_whole(&contents)
                .map_err(|error| format!("it is damaged or half written ({error})"))?;
            let mut copy = tempfile::Builder::new()
                .prefix("reloaded-")
                .suffix(std::env::consts::DLL_SUFFIX)
                .tempfile_in(file.with_file_name(""))?;
            copy.write_all(&contents)?;
            // Deleted as soon as it is loaded, so that even a killed host leaves no copy.
            let copy = copy.into_temp_path();
            // SAFETY: loading runs the library's initialisers, and it is the project's own code.
            let library = unsafe { libloading::Library::new(copy.as_os_str()) }?;
            Ok(Self(Box::leak(Box::new(library))))
        };
        load().map_err(|error| format!("{}: cannot be loaded: {error}", file.display()))
    }

    pub fn plugin(self) -> Result<Box<dyn Plugin>, String> {
        #[cfg(feature = "hot-reload")]
        if let Ok(exports) = self.exports() {
            (exports.guard_with)(|work| _ = super::guarded(work));
        }
        // SAFETY: this is the signature that Fyrox sets for the name.
        unsafe { self.call("fyrox_plugin") }
    }

    /// Tells Stormbow's library that it is in, and gives what it did with the running state.
    pub fn after_swap(self, _after_a_panic: bool) -> Option<String> {
        #[cfg(feature = "hot-reload")]
        return (self.exports().ok()?.after_swap)(_after_a_panic);
        #[cfg(not(feature = "hot-reload"))]
        None
    }

    #[cfg(feature = "hot-reload")]
    pub fn exports(self) -> Result<Exports, String> {
        // SAFETY: the game declares the name with this type.
        unsafe { self.call("stormbow_exports") }
    }

    /// # Safety
    /// The library's function of that name must be a `fn() -> T`, from the same compiler.
    unsafe fn call<T>(self, name: &str) -> Result<T, String> {
        // SAFETY: the caller vouches for the signature.
        let function = unsafe { self.0.get::<fn() -> T>(name) };
        Ok(function.map_err(|_| format!("the plugin's library does not export {name}"))?())
    }
}

/// A Windows library's headers are all at its start, so each section is looked for too.
fn is_whole(contents: &[u8]) -> object::Result<()> {
    object::File::parse(contents)?.sections().try_for_each(|section| section.data().map(drop))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_written_library_is_refused_and_leaves_no_copy() {
        let folder = tempfile::tempdir().unwrap();
        let whole = std::fs::read(std::env::current_exe().unwrap()).unwrap();
        for length in [0, 100, whole.len() / 2] {
            let file = folder.path().join("plugin");
            std::fs::write(&file, &whole[..length]).unwrap();
            assert!(Library::load(&file).err().unwrap().contains("half written"));
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }
}
