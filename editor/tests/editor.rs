//! The real editor, and the inspector that it builds.

#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports, reason = "the executor's tests use the rest")]
#[path = "../../executor/tests/play/rig/mod.rs"]
mod rig;

use fyrox::{
    core::reflect::Reflect, gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::Plugin,
};
use fyroxed_base::{
    message::MessageSender,
    plugins::inspector::editors::{
        make_property_editors_container, resource::ResourceFieldPropertyEditorDefinition,
    },
};
use stormbow_game::{Game, kit::BulletMl, simulate::headless_engine};

fn fields_without_an_editor(
    settings: &dyn Reflect,
    editors: &PropertyEditorDefinitionContainer,
    missing: &mut Vec<String>,
) {
    settings.fields_ref(&mut |fields| {
        for field in fields {
            let mut types = vec![field.value.field_value_as_any_ref().type_id()];
            let value = field.value.field_value_as_reflect();
            value.as_inheritable_variable(&mut |variable| match variable {
                Some(variable) => types.push(variable.inner_value_ref().as_any_raw().type_id()),
                None => fields_without_an_editor(value, editors, missing),
            });
            if !types.iter().all(|kind| editors.definitions().contains_key(kind))
                || field.doc.is_empty()
            {
                missing.push(format!("{}.{}", settings.type_name(), field.name));
            }
        }
    });
}

#[test]
fn every_field_of_every_script_has_an_editor_and_a_tooltip() {
    let engine = headless_engine();
    let sender = MessageSender(std::sync::mpsc::channel().0);
    let editors = std::sync::Arc::new(make_property_editors_container(
        sender.clone(),
        engine.resource_manager.clone(),
    ));
    editors.insert(ResourceFieldPropertyEditorDefinition::<BulletMl>::new(sender));
    // Twice, as after a reload.
    (0..2).for_each(|_| Game::default().register_property_editors(editors.clone()));
    let mut missing = Vec::new();
    let mut scripts = engine.serialization_context.script_constructors.map();
    scripts.values_mut().for_each(|script| {
        fields_without_an_editor(&(script.constructor)(), &editors, &mut missing)
    });
    assert_eq!((scripts.len() >= 10, missing), (true, Vec::new()));
}

#[cfg(target_os = "linux")]
mod window {
    use crate::rig::{App, Picture, ProjectCopy, Screen};

    const RANGE: &str = "data/scenes/range.rgs";
    const HITBOX: [u8; 3] = [90, 255, 130];

    fn open<'a>(screen: &'a Screen, copy: &ProjectCopy) -> App<'a> {
        let mut app = screen.start(copy.command(env!("CARGO_BIN_EXE_editor")).arg(RANGE));
        // Upright outlines of the hit boxes show that the previews are drawn, and in 2D.
        app.see("the previews", |picture| {
            picture.find(|_, _, pixel| Picture::distance(pixel, HITBOX) < 40).len() > 700
        });
        app
    }

    /// The editor reads the modifier keys once a frame, so Ctrl stays down until it has saved.
    fn save(app: &mut App, times: usize) {
        // A click on the menu bar first, because keys go nowhere until something has the focus.
        app.xdotool("mousemove --window W 900 10 sleep 1 click 1 keydown ctrl sleep 1 key s");
        app.hear("was successfully saved!", times);
        app.xdotool("keyup ctrl");
    }

    fn reload(app: &mut App, copy: &ProjectCopy, round: u8) {
        let file = "game/kit/src/outlines.rs";
        let old = copy
            .read(file)
            .lines()
            .find(|line| line.starts_with("const HITBOX"))
            .unwrap()
            .to_owned();
        let color = [255, 0, round * 25];
        copy.edit(
            file,
            &old,
            &format!("const HITBOX: Color = Color::opaque(255, 0, {});", color[2]),
        );
        app.see("the new outlines", |picture| picture.count(color) > 300);
    }

    #[test]
    fn a_second_start_previews_and_a_reload_leave_the_saved_scene_as_it_was() {
        let screen = Screen::new();
        let copy = ProjectCopy::new();
        drop(open(&screen, &copy));
        let (before, mut app) = (copy.read(RANGE), open(&screen, &copy));

        // A panic in a preview leaves the editor running.
        let (file, line) = ("game/kit/src/preview.rs", "    render::install(graphics);");
        let broken = format!("assert!(seconds < 0.0);{line}");
        copy.edit(file, line, &broken);
        app.hear("the code panicked at game/kit/src/preview.rs", 1);
        copy.edit(file, &broken, line);
        reload(&mut app, &copy, 1);
        save(&mut app, 1);
        assert!(copy.read(RANGE) == before);
        assert_eq!(app.close(), Some(0));
    }

    #[test]
    fn a_scene_with_an_unknown_script_is_never_saved_over() {
        let screen = Screen::new();
        let copy = ProjectCopy::new();
        copy.edit(RANGE, "d41f8b27", "00000001");
        let (before, mut app) = (copy.read(RANGE), open(&screen, &copy));
        app.hear("range.rgs: node \"Bow\": script 00000001-", 1);
        // The warning is a modal box in the middle of the window; this is its OK button.
        let (x, y) = (app.size.0 / 2, app.size.1 / 2 + 231);
        app.xdotool(&format!("mousemove --window W {x} {y} sleep 1 click 1 sleep 1"));
        save(&mut app, 1);
        assert!(
            copy.read(RANGE) == before
                && copy.read("data/scenes/range.copy-1.rgs").contains("Arrows")
        );
    }

    #[test]
    #[ignore = "takes minutes; run it with --ignored --nocapture"]
    fn ten_reloads_of_ten() {
        let screen = Screen::new();
        let copy = ProjectCopy::new();
        // The first start builds the copy's plugin, so the second is the one that is timed.
        drop(open(&screen, &copy));
        let began = std::time::Instant::now();
        let (before, mut app) = (copy.read(RANGE), open(&screen, &copy));
        println!("start to previews: {:.1} s", began.elapsed().as_secs_f32());
        let mut memory = Vec::new();
        for round in 1..=10 {
            reload(&mut app, &copy, round);
            memory.push(app.memory());
        }
        save(&mut app, 1);
        assert!(copy.read(RANGE) == before);
        let times: Vec<_> = app
            .output()
            .lines()
            .filter_map(|line| line.strip_prefix("Reloaded code in ").map(str::to_owned))
            .collect();
        println!(
            "save to live in the kit: {}; {:.1} MB a reload",
            times.join(", "),
            (memory[9] - memory[0]) / 9.0
        );
    }
}
