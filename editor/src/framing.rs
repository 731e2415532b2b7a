//! Opens each scene in 2D view, framed as the player sees it, and keeps work there flat.

use fyrox::{
    core::{algebra::Vector3, pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        dropdown_list::{DropdownList, DropdownListMessage},
        text::Text,
    },
    scene::{
        camera::{Camera, OrthographicProjection, Projection},
        sound::listener::Listener,
    },
};
use fyroxed_base::{
    Editor, Message,
    scene::{GameScene, container::SceneContainer},
};
use std::collections::HashSet;
use stormbow_game::kit::FIELD_SIZE;

/// Leaves a little of the void round the field.
const MARGIN: f32 = 1.03;

#[derive(Default)]
pub struct Framing {
    seen: HashSet<Uuid>,
    step: Step,
}

/// The editor switches each scene that it opens to 3D, through a queue of messages. These steps
/// wait for that, switch back, and then set the view.
#[derive(Default, PartialEq)]
enum Step {
    #[default]
    Done,
    Opened,
    Switching,
    Switched,
}

impl Framing {
    pub fn on_scene_changed(&mut self, editor: &Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        if entry.controller.downcast_ref::<GameScene>().is_some() && self.seen.insert(entry.id) {
            self.step = Step::Opened;
        }
    }

    pub fn on_message(&mut self, message: &Message) {
        if self.step == Step::Switching
            && matches!(message, Message::SetEditorCameraProjection(Projection::Orthographic(_)))
        {
            self.step = Step::Switched;
        }
    }

    pub fn update(&mut self, editor: &mut Editor) {
        ground_the_listener(editor);
        let interface = editor.engine.user_interfaces.first();
        match self.step {
            Step::Opened => {
                if let Some(list) = view_list(interface) {
                    interface.send(list, DropdownListMessage::Selection(Some(1)));
                }
                self.step = Step::Switching;
            }
            // A scene that was left in 2D opens in 2D, and then no message comes.
            Step::Switching if is_flat(editor) => self.step = Step::Switched,
            Step::Switched if frame(editor) => self.step = Step::Done,
            _ => {}
        }
    }
}

fn open_scene(scenes: &SceneContainer) -> Option<&GameScene> {
    scenes.current_scene_controller_ref().downcast_ref()
}

/// Whether a scene is open, and seen in 2D.
fn is_flat(editor: &Editor) -> bool {
    open_scene(&editor.scenes).is_some_and(|open| {
        let graph = &editor.engine.scenes[open.scene].graph;
        !graph[open.camera_controller.camera].projection().is_perspective()
    })
}

/// The 3D/2D list above the scene view, which the editor keeps private.
fn view_list(interface: &UserInterface) -> Option<Handle<UiNode>> {
    let says_2d = |item| {
        interface
            .traverse_iter(item)
            .any(|(_, node)| node.cast::<Text>().is_some_and(|text| text.text() == "2D"))
    };
    let is_it = |list: &DropdownList| list.items.len() == 2 && says_2d(list.items[1]);
    interface
        .nodes()
        .pair_iter()
        .find(|(_, node)| node.cast::<DropdownList>().is_some_and(is_it))
        .map(|(list, _)| list)
}

/// Shows what the scene's own camera does, or the whole field if it has none. Says whether the view
/// was ready for that.
fn frame(editor: &mut Editor) -> bool {
    let view = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
    let Some(open) = open_scene(&editor.scenes).filter(|_| view.min() > 1.0) else { return false };
    let graph = &mut editor.engine.scenes[open.scene].graph;
    let player = graph.traverse_iter(open.scene_content_root).find_map(|(_, node)| {
        match node.cast::<Camera>()?.projection() {
            Projection::Orthographic(projection) => {
                Some((node.global_position(), projection.vertical_size))
            }
            Projection::Perspective(_) => None,
        }
    });
    let (position, half_height) = player.unwrap_or((Vector3::zeros(), FIELD_SIZE.y / 2.0));
    let narrower = (FIELD_SIZE.x / FIELD_SIZE.y) / (view.x / view.y);
    let vertical_size = half_height * narrower.max(1.0) * MARGIN;
    let camera = &open.camera_controller;
    camera.set_projection(
        graph,
        Projection::Orthographic(OrthographicProjection { vertical_size, ..Default::default() }),
    );
    graph[camera.pivot].local_transform_mut().set_position(position);
    true
}

/// The editor's camera carries a listener, whose place would be saved into the scene. Play saves,
/// so merely looking round would change the file.
fn ground_the_listener(editor: &mut Editor) {
    let Some(open) = open_scene(&editor.scenes) else { return };
    let graph = &mut editor.engine.scenes[open.scene].graph;
    for listener in graph[open.camera_controller.camera].children().to_vec() {
        if graph[listener].cast::<Listener>().is_some() {
            graph.link_nodes(listener, open.editor_objects_root);
        }
    }
}

/// The editor drops a prefab on whatever is under the pointer. In 2D that is the backdrop, at
/// whose depth a sprite may be hidden, so it is kept at Z = 0.
pub fn flatten_dragged_prefab(editor: &mut Editor) {
    if let Some(open) = open_scene(&editor.scenes).filter(|_| is_flat(editor))
        && let Some(dragged) = &open.preview_instance
        && let Ok(node) = editor.engine.scenes[open.scene].graph.try_get_node_mut(dragged.instance)
    {
        let transform = node.local_transform_mut();
        transform.set_position(transform.position().xy().to_homogeneous());
    }
}
