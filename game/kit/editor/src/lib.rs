//! The kit's previews and handles, for any game's Fyrox editor:
//!
//! ```no_run
//! # let mut editor = fyroxed_base::Editor::new(None);
//! editor.add_editor_plugin(stormbow_kit_editor::Previews::default());
//! ```

#![deny(missing_docs)]

mod echoes;
mod handles;
mod set_field;

use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{
    Editor, plugin::EditorPlugin,
    plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition, scene::GameScene,
};
use std::time::Instant;
use stormbow_kit::{BulletMl, EditorHooks};

/// Calls some work with the kit's code, unless there is none just now.
type Lend = dyn Fn(&mut dyn FnMut(EditorHooks));

/// Runs the open scene's lightning and its selected weapons, outlines hit boxes and bounds, and
/// gives the selected nodes handles to drag. It also lets the inspector pick a BulletML file.
pub struct Previews {
    lend: Box<Lend>,
    started: Instant,
    handles: handles::Handles,
    echoes: echoes::Echoes,
}

impl Default for Previews {
    fn default() -> Self {
        Self::through(|work| work(EditorHooks::default()))
    }
}

impl Previews {
    /// For an editor that hot-reloads its game, and so must lend the newest library's hooks.
    pub fn through(lend: impl Fn(&mut dyn FnMut(EditorHooks)) + 'static) -> Self {
        Self {
            lend: Box::new(lend),
            started: Instant::now(),
            handles: Default::default(),
            echoes: Default::default(),
        }
    }
}

impl EditorPlugin for Previews {
    fn on_start(&mut self, editor: &mut Editor) {
        echoes::Echoes::listen_first(editor);
        let sender = editor.message_sender.clone();
        editor
            .property_editors
            .insert(ResourceFieldPropertyEditorDefinition::<BulletMl>::new(sender));
    }

    /// Keeps frames coming, so that lightning flickers.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        true
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.echoes.are_due = true;
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.echoes.silence(message);
        self.handles.on_ui_message(message, editor, &self.lend);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.echoes.are_due = false;
        self.handles.update(editor, &self.lend);
        let (entry, engine) = (editor.scenes.current_scene_entry_ref(), &mut editor.engine);
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        let selected = entry.selection.as_graph().map_or(&[][..], |selection| selection.nodes());
        let (camera, seconds) =
            (open.camera_controller.camera.to_base(), self.started.elapsed().as_secs_f64());
        let (scene, graphics) = (&mut engine.scenes[open.scene], &mut engine.graphics_context);
        (self.lend)(&mut |kit| (kit.preview)(scene, graphics, camera, selected, seconds));
    }
}
