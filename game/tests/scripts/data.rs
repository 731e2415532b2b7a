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
            && !text.contains("Layout<")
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

/// Later versions must go on opening this file as it is.
#[test]
fn a_scene_of_version_1_opens_whole_however_it_was_saved() {
    let text = read("game/tests/fixtures/scene-1.rgs");
    for text in [text.trim_end().replace('\n', "\r\n"), text] {
        let engine = headless_engine();
        let scene = open(&engine, &text, &[]).unwrap();
        let mut stage = stormbow_game::simulate::Simulation::new(engine, scene);
        stage.command(Command::Aim(from_pixels(900.0, 360.0)));
        stage.command(Command::Press);
        stage.run(600);
        let report = stage.report(false);
        assert_eq!(
            [
                &report["pools"]["Arrows"]["fired"],
                &report["lightning"]["Strands"]["segments"],
                &report["lightning"]["Arc"]["segments"]
            ],
            [50, 145, 32]
        );
    }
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

#[test]
fn nodes_that_do_not_form_a_tree_are_refused() {
    let range = read("data/scenes/range.rgs");
    let first_child = "Item0[Index<u32:1>Generation<u32:1>]";
    for (text, cause) in [
        (range.replacen("Root[Index<u32:0>", "Root[Index<u32:77>", 1), "it has no root node"),
        (
            range.replacen(first_child, "Item0[Index<u32:99>Generation<u32:1>]", 1),
            "children is missing",
        ),
        (range.replacen(first_child, "Item0[Index<u32:0>Generation<u32:1>]", 1), "listed twice"),
        (
            range.replacen(
                "Parent[Index<u32:0>Generation<u32:1>]",
                "Parent[Index<u32:5>Generation<u32:1>]",
                1,
            ),
            "its parent is not",
        ),
        (format!("FTAX:0;\n{}", "A[]{".repeat(200_000)), "nests more than 200 deep"),
    ] {
        let fault = open(&headless_engine(), &text, &[]).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_monster_that_splits_into_itself_is_refused() {
    let uuid = |name| {
        read(&format!("data/prefabs/monsters/{name}.rgs.meta"))
            .split('"')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    let gloop = read("data/prefabs/monsters/gloop.rgs").replace(&uuid("gloplet"), &uuid("gloop"));
    let engine = headless_engine();
    data_with("prefabs/monsters/gloop.rgs", gloop.into()).serve(&engine.resource_manager);
    let fault = stormbow_game::campaign::check(&stormbow_game::scenes::parts(&engine)).unwrap_err();
    assert!(
        fault.contains("stages.toml:")
            && fault.ends_with("cannot hold, summon or split into itself"),
        "{fault}"
    );
}
