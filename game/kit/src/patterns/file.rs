//! A pattern as a resource of the engine.

use super::{PatternError, Program};
use crate::engine::*;
use fyrox::{
    asset::{
        Resource, ResourceData,
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::uuid::Uuid,
};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A BulletML file, which a [`Weapon`](crate::Weapon) can fire.
///
/// It outlives a hot reload, so it holds only text, and each weapon compiles that. A file with a
/// fault loads too, and is then a bad setting of the weapons that use it until it is put right.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "9c41d7e2-5a08-4f6b-b3d1-7e2f8a6c0b59")]
pub struct BulletMl {
    /// What messages call it.
    #[reflect(read_only)]
    pub(crate) name: String,
    #[reflect(hidden)]
    pub(crate) text: String,
    /// The text's, which a weapon compares in each tick.
    #[reflect(hidden)]
    pub(crate) hash: u64,
}

/// A shared [`BulletMl`].
pub type BulletMlResource = Resource<BulletMl>;

impl BulletMl {
    /// Those of its files.
    pub const EXTENSIONS: [&str; 2] = ["xml", "bulletml"];

    /// A pattern from a file's contents, in UTF-8 or UTF-16. Comments in another encoding do no
    /// harm.
    ///
    /// ```
    /// use stormbow_kit::{BulletMl, BulletMlResource, Weapon};
    ///
    /// let text = r#"<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>"#;
    /// let pattern = BulletMl::new("one shot", text.as_bytes());
    /// assert_eq!(pattern.check(), Ok(()));
    /// *Weapon::default().bulletml = Some(BulletMlResource::new_embedded(pattern));
    /// ```
    pub fn new(name: impl Into<String>, contents: &[u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(contents).0.into_owned();
        Self { name: name.into(), hash: xxhash_rust::xxh3::xxh3_64(text.as_bytes()), text }
    }

    /// Its first fault that can be found without firing it.
    pub fn check(&self) -> Result<(), PatternError> {
        Program::new(&self.text).map(drop)
    }
}

impl ResourceData for BulletMl {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        Ok(std::fs::write(path, &self.text)?)
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

struct Loader;

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        &BulletMl::EXTENSIONS
    }

    fn data_type_uuid(&self) -> Uuid {
        <BulletMl as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let contents = io.load_file(&path).await.map_err(LoadError::new)?;
            Ok(LoaderPayload::new(BulletMl::new(path.display().to_string(), &contents)))
        })
    }
}

/// Has an engine load `.xml` and `.bulletml` files as [`BulletMl`]. [`register`](crate::register)
/// does this; call it yourself only if you scan for assets before that.
pub fn add_loader(resources: &ResourceManager) {
    let state = resources.state();
    if state.loaders.lock().loader_for_data_type(Loader.data_type_uuid()).is_none() {
        state.constructors_container.add::<BulletMl>();
        state.loaders.lock().set(Loader);
    }
}
