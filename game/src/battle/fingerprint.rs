//! A name for the rules that a battle is fought under: the code's version, its plan, and the
//! settings of its scene and prefabs as they were opened. Colours and pictures are left out.

use super::{Battle, Plan, RULES_VERSION};
use crate::kit::{Arena, engine::*};
use fyrox::{
    asset::untyped::UntypedResource,
    resource::{model::ModelResource, texture::TextureResource},
};
use serde::Serialize;
use std::{any::TypeId, io::Write};
use xxhash_rust::xxh3::Xxh3;

pub fn fingerprint(plan: &Plan, battle: &Battle, graph: &Graph) -> String {
    let mut hasher = Hasher::default();
    hasher.add(&(RULES_VERSION, plan));
    // It is lent out of the graph as the battle starts.
    hasher.add_settings(battle, &["trial_stage"]);
    hasher.add_graph(graph);
    for prefab in plan.assets.monsters.iter().chain(&plan.assets.weapons) {
        prefab
            .state()
            .data()
            .into_iter()
            .for_each(|model| hasher.add_graph(&model.get_scene().graph));
    }
    format!("{:016x}", hasher.finish())
}

/// Hashes values alike on every platform.
#[derive(Default)]
pub struct Hasher(Xxh3);

impl Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Hasher {
    pub fn add(&mut self, value: &impl Serialize) {
        // Neither this writer nor a derived `Serialize` can fail.
        rmp_serde::encode::write(self, value).ok();
    }

    pub fn finish(&self) -> u64 {
        self.0.digest()
    }

    fn add_graph(&mut self, graph: &Graph) {
        for node in graph.linear_iter() {
            let place = node.local_transform();
            let turn = place.rotation().coords;
            self.add(&(node.is_enabled(), place.position().xy(), place.scale().xy(), turn));
            for script in node.scripts() {
                // The plan has the seed.
                self.add_settings(
                    script,
                    if script.cast::<Arena>().is_some() { &["seed"] } else { &[] },
                );
            }
        }
    }

    fn add_settings(&mut self, script: &dyn Reflect, ignored: &[&str]) {
        let mut add = |path: &str, _: Option<&FieldRef>, field: &dyn Reflect| {
            field.as_inheritable_variable(&mut |setting| {
                let Some(value) = setting.map(|setting| setting.inner_value_ref()) else { return };
                let any = value.as_any_raw();
                if let Some(prefab) = any.downcast_ref::<Option<ModelResource>>() {
                    self.add(&prefab.as_ref().map(|prefab| prefab.resource_uuid().into_bytes()));
                } else if !(any.is::<Color>()
                    || any.is::<Option<TextureResource>>()
                    || ignored.contains(&path))
                {
                    write!(self, "{value:?};").ok();
                }
            });
        };
        script.enumerate_fields_recursively(&mut add, &[TypeId::of::<UntypedResource>()]);
    }
}
