//! Another game's plugin. The two `kit::register` lines are all that the kit needs; the scene
//! would usually come from the editor, and is built here to keep the example in one place.

use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    scene::{
        base::BaseBuilder,
        camera::{CameraBuilder, OrthographicProjection, Projection},
        dim2::rectangle::RectangleBuilder,
        pivot::PivotBuilder,
    },
};
use std::sync::Arc;
use stormbow_kit::{
    self as kit, Aim, Arena, BulletPool, Firing, Hitbox, Lightning, Weapon, engine::*,
};

#[derive(Clone, Debug, Default, Visit, Reflect)]
pub struct OwnGame;

impl Plugin for OwnGame {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.serialization_context.script_constructors.add::<Thundercloud>("Thundercloud");
        kit::register(self, &context)
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        kit::register_property_editors(&editors);
    }

    fn init(&mut self, _: Option<&str>, context: PluginContext) -> GameResult {
        context.scenes.add(scene());
        Ok(())
    }
}

/// Answers each hit with a bolt back along the bullet's path.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4a8e0b6c-2f71-4d93-b5e8-6c1d9a3f7e20")]
struct Thundercloud;

impl ScriptTrait for Thundercloud {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        let Some(&hit) = Arena::hits_on(graph, context.handle).next() else { return Ok(()) };
        let mut style = Lightning::default();
        *style.color = Color::opaque(255, 255, 0);
        *style.width_px = 4.0;
        *style.life.hold_seconds = 0.4;
        Arena::strike(graph, style, hit.point, hit.point - hit.direction * 3.0)?;
        Ok(())
    }
}

fn scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let graph = &mut scene.graph;
    let projection = OrthographicProjection { z_near: -1.0, z_far: 1.0, vertical_size: 3.6 };
    CameraBuilder::new(BaseBuilder::new())
        .with_projection(Projection::Orthographic(projection))
        .build(graph);

    let mut weapon = Weapon::default();
    *weapon.pool = PivotBuilder::new(BaseBuilder::new().with_script(BulletPool::default()))
        .build(graph)
        .to_base();
    (*weapon.aim, *weapon.firing, *weapon.reload_seconds) =
        (Aim::NearestTarget, Firing::Automatic, 0.5);
    PivotBuilder::new(BaseBuilder::new().with_script(weapon)).build(graph);

    let cloud = BaseBuilder::new().with_script(Hitbox::default()).with_script(Thundercloud);
    let cloud = RectangleBuilder::new(cloud).build(graph);
    graph[cloud].local_transform_mut().set_position((kit::direction(25.0) * 4.0).to_homogeneous());
    scene
}
