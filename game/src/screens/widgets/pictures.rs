//! The pictures that pages name, each loaded as it is first drawn.

use super::Place;
use crate::{
    files::DataFolder,
    kit::{Point, engine::*},
};
use fyrox::{
    asset::manager::ResourceManager,
    resource::{model::ModelResource, texture::TextureResource},
    scene::dim2::rectangle::Rectangle,
};
use std::collections::BTreeMap;

/// Those of a data folder.
pub struct Pictures {
    files: BTreeMap<String, Option<TextureResource>>,
    monsters: BTreeMap<String, Option<ModelResource>>,
    resources: ResourceManager,
}

/// The frame that a monster's prefab shows.
pub struct Portrait {
    /// The whole sheet.
    pub texture: TextureResource,
    /// The frame's place in it, in fractions.
    pub part: Place,
    /// In units.
    pub size: Point,
    /// Its tint.
    pub color: Color,
}

impl Pictures {
    /// With none loaded yet.
    pub fn new(resources: &ResourceManager) -> Self {
        Self { files: BTreeMap::new(), monsters: BTreeMap::new(), resources: resources.clone() }
    }

    pub(super) fn file(&mut self, name: &str) -> Option<&TextureResource> {
        let load = || self.resources.try_request(DataFolder::of(&self.resources).path(name));
        self.files.entry(name.to_owned()).or_insert_with(load).as_ref()
    }

    /// A monster's, by its prefab's name, once that has loaded.
    pub fn monster(&mut self, name: &str) -> Option<Portrait> {
        // The engine crashes on a prefab whose nodes are no tree, so the file is checked first.
        let load = || {
            let data = DataFolder::of(&self.resources);
            let file = data.path(format!("prefabs/monsters/{name}.rgs"));
            crate::scenes::parse(&data.read(&file).ok()?, &self.resources).ok()?;
            self.resources.try_request(file)
        };
        let mut prefab =
            self.monsters.entry(name.to_owned()).or_insert_with(load).as_ref()?.state();
        let graph = &prefab.data()?.get_scene().graph;
        let picture = graph.try_get_node(graph.get_root()).ok()?.cast::<Rectangle>()?;
        let texture = picture.material().state().data()?.texture("diffuseTexture")?;
        let size = picture.local_transform().scale().xy().abs();
        Some(Portrait { texture, part: picture.uv_rect(), size, color: picture.color() })
    }
}
