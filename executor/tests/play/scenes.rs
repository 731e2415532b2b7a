//! Scenes for window tests, made from the shipped ones.

use fyrox::{engine::Engine, scene::base::BaseBuilder};
use std::path::Path;
use stormbow_game::{
    files::DataFolder,
    kit::{Point, engine::*},
    scenes::{self, Setting},
    simulate::headless_engine,
};

/// Saves a shipped scene, with some `--set` changes and then any others, as `file`.
pub fn save(
    file: &Path,
    shipped: &str,
    settings: &[&str],
    change: impl FnOnce(&mut Scene, &Engine),
) {
    let (engine, data) = (headless_engine(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../data"));
    DataFolder::on_disk(&data).unwrap().serve(&engine.resource_manager);
    let contents = std::fs::read(data.join(format!("scenes/{shipped}.rgs"))).unwrap();
    let settings: Vec<Setting> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    let mut scene = scenes::open_with(file, &contents, &scenes::parts(&engine), &settings).unwrap();
    change(&mut scene, &engine);
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(file).unwrap();
}

/// Saves the range with nothing moving but the arrows, and no lightning but a straight `Arc`.
pub fn save_still_range(file: &Path, settings: &[&str]) {
    let still = [
        "Wisp.sway=0,0",
        "Arc.displacement=0",
        "Arc.width_px=6",
        "Strands.strands.count=0",
        "Sparks.reach=0",
    ];
    save(file, "range", &[&still, settings].concat(), |scene, _| {
        let dummies: Vec<_> = scene
            .graph
            .pair_iter()
            .filter(|(_, node)| node.is_resource_instance_root())
            .map(|(node, _)| node)
            .collect();
        dummies.into_iter().for_each(|dummy| scene.graph.remove_node(dummy));
    });
}

/// A node at a point and a depth.
pub fn placed(point: Point, z: f32) -> BaseBuilder {
    let transform =
        fyrox::scene::transform::TransformBuilder::new().with_local_position(point.push(z));
    BaseBuilder::new().with_local_transform(transform.build())
}
