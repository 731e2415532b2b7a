//! The shipped scenes and prefabs.

use crate::stage::*;
use fyrox::walkdir::WalkDir;
use stormbow_game::simulate::headless_engine;

/// Saves as the editor does, through a copy.
fn saved(scene: &Scene) -> String {
    let mut visitor = Visitor::new();
    scene.clone_one_to_one().0.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_string()
}

#[test]
fn every_scene_and_prefab_opens_and_saves_to_the_same_text() {
    let entries =
        WalkDir::new(project().join("data")).into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> = entries
        .filter(|file| file.extension().is_some_and(|extension| extension == "rgs"))
        .collect();
    assert!(files.len() >= 11);
    for file in files {
        let (text, engine) = (std::fs::read_to_string(&file).unwrap(), headless_engine());
        let again = saved(&open(&engine, &text, &[]).unwrap());
        let change = text.lines().zip(again.lines()).find(|(before, after)| before != after);
        assert_eq!((change, again.len()), (None, text.len()), "{}", file.display());
    }
}

#[test]
fn running_state_never_reaches_a_scene_file() {
    let mut stage = Stage::shipped("range", &[]);
    stage.hold(from_pixels(900.0, 360.0));
    stage.run(100);
    let mut visitor = Visitor::new();
    stage.scene_mut().save("Scene", &mut visitor).unwrap();
    let text = visitor.save_ascii_to_string();
    assert!(
        text.contains("BulletsPerVolley")
            && !text.contains("Volleys<")
            && !text.contains("ItemSize")
    );
}

#[test]
fn a_preview_draws_and_leaves_the_scene_as_it_was() {
    let mut engine = headless_engine();
    let mut scene = open(&engine, &read("data/scenes/gallery.rgs"), &[]).unwrap();
    let (before, root) = (saved(&scene), scene.graph.get_root());
    let everything: Vec<_> = scene.graph.traverse_handle_iter(root).collect();
    let mut lines = |selected| {
        scene.drawing_context.clear_lines();
        preview(&mut scene, &mut engine.graphics_context, Handle::NONE, selected, 0.3);
        scene.drawing_context.lines.len()
    };
    let (plain, with_paths) = (lines(&[]), lines(&everything));
    assert!(plain > 500 && with_paths > plain + 1000, "{plain}, {with_paths}");
    assert!(saved(&scene) == before);
}

/// Scenes store these, so they can never change.
#[test]
fn script_uuids_are_fixed() {
    assert_eq!(
        [
            Weapon::type_uuid(),
            BulletPool::type_uuid(),
            Hitbox::type_uuid(),
            Lightning::type_uuid(),
            Arena::type_uuid()
        ]
        .map(|uuid| uuid.to_string()),
        [
            "d41f8b27-5c6e-4a93-b7d0-3e2a9c8f1b05",
            "a3c9e1f4-7b52-4d06-8e3a-5f1c2b9d7e48",
            "6b1d7c52-3f0a-4c8e-9d27-81a4e5f0b3c6",
            "f72a4d90-8e1b-4c35-a6f8-9d0c3b5e2a17",
            "0c5e7a39-2d84-4f1b-b96a-7e3d1f8c4a20",
        ]
    );
}
