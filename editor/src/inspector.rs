//! Puts a node's scripts at the top of the inspector, with room for their fields' names.

use fyrox::{
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        dock::{Tile, TileContent, TileMessage},
        formatted_text::WrapMode,
        grid::{Column, Grid, GridMessage},
        inspector::{Inspector, InspectorMessage},
        message::UiMessage,
        text::{Text, TextMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, plugins::inspector::InspectorPlugin};
use std::any::TypeId;

/// The width of the column of names, in pixels, as the editor makes it and as it should be.
const NARROW: f32 = 150.0;
const WIDE: f32 = 225.0;
/// On a first run, the split left of the inspector and the one right of the world viewer lie this
/// far across what they divide.
const SPLITS: [f32; 2] = [0.69, 0.15];

#[derive(Default)]
pub struct ScriptsFirst {
    /// The inspector has new rows.
    is_untidy: bool,
}

impl EditorPlugin for ScriptsFirst {
    fn on_start(&mut self, editor: &mut Editor) {
        let interface = editor.engine.user_interfaces.first();
        let inspector = editor.plugins.get::<InspectorPlugin>().inspector;
        let outward = std::iter::successors(Some(inspector.to_base()), |&part| {
            Some(interface.try_get_node(part).ok()?.parent())
        });
        let splits = outward.filter_map(|part| {
            match interface.try_get_node(part).ok()?.cast::<Tile>()?.content {
                TileContent::HorizontalTiles { tiles, .. } => Some((part, tiles)),
                _ => None,
            }
        });
        for ((split, tiles), splitter) in
            splits.zip(SPLITS).filter(|_| editor.settings.windows.layout.is_none())
        {
            interface.send(
                split,
                TileMessage::Content(TileContent::HorizontalTiles { splitter, tiles }),
            );
        }
    }

    /// The editor would keep the last node's rows, whose Script box goes on naming that one's script.
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Message::SelectionChanged { .. } = message {
            let inspector = editor.plugins.get::<InspectorPlugin>().inspector;
            editor.engine.user_interfaces.first_mut()[inspector].context.object_type_id =
                TypeId::of::<()>();
            editor.message_sender.send(Message::ForceSync);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, _: &mut Editor) {
        self.is_untidy |= matches!(message.data(), Some(InspectorMessage::Context(_)));
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.is_untidy = true;
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if !std::mem::take(&mut self.is_untidy) {
            return;
        }
        let interface = editor.engine.user_interfaces.first();
        for (handle, node) in
            interface.traverse_iter(editor.plugins.get::<InspectorPlugin>().inspector)
        {
            let rows =
                node.cast::<Inspector>().into_iter().flat_map(|part| &part.context().entries);
            for row in rows.filter(|row| ["base", "scripts"].contains(&&*row.property_name)) {
                interface.send(row.property_container, WidgetMessage::Lowermost);
            }
            let Some(mut columns) = node.cast::<Grid>().map(|grid| grid.columns.borrow().clone())
            else {
                continue;
            };
            if let Some(names) = columns.first_mut().filter(|names| names.desired_size == NARROW) {
                *names = Column::strict(WIDE);
                interface.send(handle, GridMessage::Columns(columns));
                let name = node
                    .children()
                    .first()
                    .filter(|&&name| interface[name].cast::<Text>().is_some());
                name.inspect(|&&name| interface.send(name, TextMessage::Wrap(WrapMode::Word)));
            }
        }
    }
}
