//! Keeps the editor from saving over a file from which it has dropped something.

use fyrox::{
    core::{futures::executor::block_on, log::Log, visitor::Visitor},
    gui::messagebox::MessageBoxMessage,
};
use fyroxed_base::Editor;
use stormbow_game::{exports::Exports, scenes};

/// If the open scene's file has an unknown script or a lost prefab, says so and gives the scene a
/// new file. A save cannot be vetoed, and Play saves too.
pub fn protect_open_file(editor: &mut Editor, exports: Exports) {
    let Some(path) = editor.scenes.current_scene_entry_mut().path.as_mut() else { return };
    let Ok(mut file) = block_on(Visitor::load_from_file(&path)) else { return };
    let lost = (exports.losses)(&mut file, &scenes::parts(&editor.engine));
    if lost.is_empty() {
        return;
    }
    let Some(copy) = (1..)
        .map(|number| path.with_extension(format!("copy-{number}.rgs")))
        .find(|copy| !copy.exists())
    else {
        return;
    };
    let lost: String = lost.iter().map(|fault| format!("{}: {fault}\n", path.display())).collect();
    let text = format!(
        "{lost}The scene is open without them. To keep that file whole, saving now writes {}.",
        copy.display()
    );
    *path = copy;
    Log::err(&text);
    let message = MessageBoxMessage::Open {
        title: Some("Part of the scene was not loaded".to_owned()),
        text: Some(text),
    };
    editor.engine.user_interfaces.first().send(editor.validation_message_box, message);
}
