//! Textures for an engine that will never draw. Decoding the real ones is most of its start-up.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        state::LoadError,
    },
    core::{TypeUuidProvider, uuid::Uuid},
    resource::texture::Texture,
};
use std::{path::PathBuf, sync::Arc};

/// Gives a blank texture for each picture's file that is there.
pub struct UnseenTextures;

impl ResourceLoader for UnseenTextures {
    fn extensions(&self) -> &[&str] {
        &["png", "jpg", "jpeg", "tga", "gif", "bmp", "tiff", "tif", "dds"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <Texture as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, files: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let is_there = files.is_file(&path).await;
            is_there
                .then(|| LoaderPayload::new(Texture::default()))
                .ok_or_else(|| LoadError::new("there is no such file"))
        })
    }
}
