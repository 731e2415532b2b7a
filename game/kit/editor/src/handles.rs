//! The selected nodes' handles. Each is a widget over the scene's view, so that a press on it never
//! reaches the editor's own tools.

use crate::{Lend, set_field::SetField};
use fyrox::{
    core::math::plane::Plane,
    gui::{
        Thickness, UiNode, UserInterface,
        border::BorderBuilder,
        brush::Brush,
        message::{CursorIcon, MouseButton, UiMessage},
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use fyroxed_base::{Editor, scene::GameScene};
use stormbow_kit::{Grip, Point, engine::*};

/// A handle's width, in the interface's pixels.
const SIDE: f32 = 13.0;

#[derive(Default)]
pub struct Handles {
    /// A widget for each grip, and the field that it was made for.
    widgets: Vec<(Handle<UiNode>, String)>,
    drag: Option<Drag>,
}

struct Drag {
    grip: usize,
    /// Holds the field's value from before the drag, once that has changed it.
    undo: Option<SetField>,
}

/// The grips, and each one's place in the view.
fn look(editor: &Editor, lend: &Lend) -> Option<Vec<(Grip, Point)>> {
    let (entry, interface) =
        (editor.scenes.current_scene_entry_ref(), editor.engine.user_interfaces.first());
    let (open, selected) =
        (entry.controller.downcast_ref::<GameScene>()?, entry.selection.as_graph()?);
    let (graph, view) =
        (&editor.engine.scenes[open.scene].graph, editor.scene_viewer.frame_bounds(interface));
    let camera = &graph[open.camera_controller.camera];
    let ray = camera.make_ray(interface.cursor_position() - view.position, view.size);
    let field = Plane { normal: Point::zeros().push(1.0), d: 0.0 };
    let pointer = ray.get_point(ray.plane_intersection(&field)).xy();
    let mut grips = Vec::new();
    lend(&mut |kit| grips = (kit.grips)(graph, selected.nodes(), pointer));
    let placed = |grip: Grip| {
        let clip = camera.view_projection_matrix().transform_point(&grip.position.push(0.0).into());
        let pixel = Point::new(1.0 + clip.x, 1.0 - clip.y).component_mul(&view.size) / 2.0;
        (grip, interface.screen_to_root_canvas_space(pixel))
    };
    Some(grips.into_iter().map(placed).collect())
}

fn graph(editor: &mut Editor) -> Option<&mut Graph> {
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    Some(&mut editor.engine.scenes[open.scene].graph)
}

fn widget(grip: &Grip, view: Handle<UiNode>, interface: &mut UserInterface) -> Handle<UiNode> {
    let context = &mut interface.build_ctx();
    let widget = WidgetBuilder::new()
        .with_width(SIDE)
        .with_height(SIDE)
        .with_cursor(Some(CursorIcon::Move))
        .with_tooltip(make_simple_tooltip(context, &grip.field.replace('_', " ")))
        .with_foreground(Brush::Solid(Color::BLACK).into())
        .with_background(Brush::Solid(grip.color).into());
    let border = BorderBuilder::new(widget).with_corner_radius(3.0.into());
    let widget =
        border.with_stroke_thickness(Thickness::uniform(1.0).into()).build(context).to_base();
    context.link(widget, view);
    widget
}

impl Handles {
    pub fn update(&mut self, editor: &mut Editor, lend: &Lend) {
        let grips = look(editor, lend).unwrap_or_default();
        let interface = editor.engine.user_interfaces.first_mut();
        if !grips.iter().map(|(grip, _)| grip.field).eq(self.widgets.iter().map(|(_, field)| field))
        {
            self.widgets
                .iter()
                .for_each(|&(widget, _)| interface.send(widget, WidgetMessage::Remove));
            let view = interface[editor.scene_viewer.selection_frame()].parent();
            self.widgets = grips
                .iter()
                .map(|(grip, _)| (widget(grip, view, interface), grip.field.to_owned()))
                .collect();
            self.drag = None;
        }
        for (&(widget, _), (_, pixel)) in self.widgets.iter().zip(&grips) {
            let corner = pixel.add_scalar(-SIDE / 2.0).map(f32::round);
            if interface[widget].desired_local_position() != corner {
                interface.send(widget, WidgetMessage::DesiredPosition(corner));
            }
        }
    }

    pub fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor, lend: &Lend) {
        let Some(grip) =
            self.widgets.iter().position(|&(widget, _)| widget == message.destination())
        else {
            return;
        };
        let interface = editor.engine.user_interfaces.first_mut();
        match message.data() {
            Some(WidgetMessage::MouseDown { button: MouseButton::Left, .. }) => {
                interface.capture_mouse(message.destination());
                self.drag = Some(Drag { grip, undo: None });
            }
            Some(WidgetMessage::MouseMove { .. }) => _ = self.follow_pointer(editor, lend),
            Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. }) => {
                interface.release_mouse_capture();
                // The old value goes back, so that the editor's own command makes the change.
                if let Some(mut change) = self.drag.take().and_then(|drag| drag.undo) {
                    graph(editor).into_iter().for_each(|graph| change.swap(graph));
                    editor.message_sender.do_command(change);
                }
            }
            _ => {}
        }
    }

    fn follow_pointer(&mut self, editor: &mut Editor, lend: &Lend) -> Option<()> {
        let drag = self.drag.as_mut()?;
        let mut change = SetField::from(look(editor, lend)?.into_iter().nth(drag.grip)?.0);
        change.swap(graph(editor)?);
        drag.undo.get_or_insert(change);
        Some(())
    }
}
