//! What Stormbow adds to the editor: reloading, and faults shown as they arise.

use crate::{
    framing::{self, Framing},
    patterns::Patterns,
    protect,
};
use executor::reload::{Notice, Reloader, guarded, panel};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    engine::ApplicationLoopController,
    gui::{UiNode, widget::WidgetMessage},
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, scene::GameScene};
use std::{cell::Cell, rc::Rc};
use stormbow_game::{exports::Exports, kit::EditorHooks, scenes};
use stormbow_kit_editor::Previews;

const FAULT_COLOR: Color = Color::opaque(125, 25, 35);

pub struct Tools {
    reloader: Reloader,
    patterns: Patterns,
    notice: Notice,
    framing: Framing,
    hooks: Rc<Cell<Option<EditorHooks>>>,
    /// The scene has changed since its faults were last looked for.
    unchecked: bool,
    faults: Handle<UiNode>,
    faults_corner: Vector2<f32>,
}

impl Tools {
    pub fn new(reloader: Reloader, patterns: Patterns) -> Self {
        Self {
            reloader,
            patterns,
            notice: Notice::default(),
            framing: Framing::default(),
            hooks: Rc::default(),
            unchecked: true,
            faults: Handle::NONE,
            faults_corner: Vector2::zeros(),
        }
    }

    /// The game's own code, unless it is being swapped.
    fn exports(&self) -> Option<Exports> {
        self.reloader.exports().ok().filter(|_| !self.reloader.is_swapping())
    }

    /// The kit's, which run the newest code.
    pub fn previews(&self) -> Previews {
        let hooks = self.hooks.clone();
        Previews::through(move |work| _ = hooks.get().map(|hooks| guarded(|| work(hooks))))
    }

    /// Lists the open scene's faults in a corner of its view.
    fn show_faults(&mut self, editor: &mut Editor, exports: Exports) {
        let (entry, engine) = (editor.scenes.current_scene_entry_ref(), &mut editor.engine);
        let interface = engine.user_interfaces.first_mut();
        let corner = interface
            .screen_to_root_canvas_space(editor.scene_viewer.frame_bounds(interface).position)
            .add_scalar(8.0);
        let moved = std::mem::replace(&mut self.faults_corner, corner) != corner;
        if !std::mem::take(&mut self.unchecked) && !moved {
            return;
        }
        if self.faults.is_some() {
            interface.send(std::mem::take(&mut self.faults), WidgetMessage::Remove);
        }
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        let (graph, root) = (&engine.scenes[open.scene].graph, open.scene_content_root);
        let faults =
            guarded(|| (exports.faults)(graph, root, &engine.resource_manager)).unwrap_or_default();
        if !faults.is_empty() {
            self.faults = panel(interface, &faults.join("\n"), FAULT_COLOR);
            interface.send(self.faults, WidgetMessage::DesiredPosition(corner));
        }
    }
}

impl EditorPlugin for Tools {
    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.unchecked = true;
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.unchecked = true;
        self.framing.on_scene_changed(editor);
        if let Ok(exports) = self.reloader.exports() {
            guarded(|| protect::protect_open_file(editor, exports));
        }
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        self.framing.on_message(message);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.reloader.make_way(&editor.engine.graphics_context);
        let news = self.reloader.poll(&editor.engine.scenes, &scenes::parts(&editor.engine));
        self.unchecked |= news.is_some() | self.patterns.update(&editor.engine.resource_manager);
        self.notice.update(editor.engine.user_interfaces.first_mut(), news);
        self.hooks.set(self.exports().map(|exports| exports.kit));
        if self.reloader.is_swapping() {
            // The editor clears its undo history for a reload, but forgets that copied nodes hold
            // old scripts too.
            let open = editor
                .scenes
                .entries
                .iter_mut()
                .filter_map(|entry| entry.controller.downcast_mut::<GameScene>());
            open.for_each(|open| open.clipboard = Default::default());
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.framing.update(editor);
        framing::flatten_dragged_prefab(editor);
        if let Some(exports) = self.exports() {
            self.show_faults(editor, exports);
        }
        self.reloader.guard_render_passes(&mut editor.engine.graphics_context);
    }
}
