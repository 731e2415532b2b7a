//! The panel's window, and the button that opens it.

use super::chart::WIDTH;
use fyrox::{
    core::{color::Color, pool::Handle},
    gui::{
        Orientation, Thickness, UiNode, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        button::ButtonBuilder,
        canvas::CanvasBuilder,
        dropdown_list::DropdownListBuilder,
        formatted_text::WrapMode,
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        widget::WidgetBuilder,
        window::{WindowBuilder, WindowTitle},
    },
};
use fyroxed_base::Editor;

/// The height of all but the chart, in pixels.
pub const SURROUND: f32 = 102.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Open,
    NewStage,
    AddWave,
    RemoveWave,
    Undo,
    Redo,
    Play,
    Try,
}

const TOOLBAR: [(Button, &str); 7] = [
    (Button::NewStage, "New stage"),
    (Button::AddWave, "Add wave"),
    (Button::RemoveWave, "Remove wave"),
    (Button::Undo, "Undo"),
    (Button::Redo, "Redo"),
    (Button::Play, "Play from wave"),
    (Button::Try, "Try 20 seeds"),
];

#[derive(Default)]
pub struct Widgets {
    pub window: Handle<UiNode>,
    pub stages: Handle<UiNode>,
    pub buttons: Vec<(Handle<UiNode>, Button)>,
    /// It takes the pointer, and holds the canvas.
    pub board: Handle<UiNode>,
    pub canvas: Handle<UiNode>,
    pub status: Handle<UiNode>,
}

impl Widgets {
    pub fn build(editor: &mut Editor) -> Self {
        let interface = editor.engine.user_interfaces.first_mut();
        let menu_bar = interface[editor.menu.utils_menu.menu].parent();
        let context = &mut interface.build_ctx();
        let sized =
            |width| WidgetBuilder::new().with_width(width).with_margin(Thickness::uniform(2.0));
        let stages = DropdownListBuilder::new(sized(258.0))
            .with_close_on_selection(true)
            .build(context)
            .to_base();
        let mut button = |(button, label), width| {
            (ButtonBuilder::new(sized(width)).with_text(label).build(context).to_base(), button)
        };
        let mut buttons = TOOLBAR.map(|entry| button(entry, 112.0)).to_vec();
        let open = button((Button::Open, "Waves"), 70.0);
        context.link(open.0, menu_bar);

        let tools = WidgetBuilder::new()
            .with_height(32.0)
            .with_child(stages)
            .with_children(buttons.iter().map(|&(button, _)| button));
        let tools =
            StackPanelBuilder::new(tools).with_orientation(Orientation::Horizontal).build(context);
        buttons.push(open);
        let canvas = CanvasBuilder::new(WidgetBuilder::new().with_hit_test_visibility(false))
            .build(context)
            .to_base();
        let board = WidgetBuilder::new().with_width(WIDTH).with_child(canvas);
        let board = BorderBuilder::new(
            board.with_background(Brush::Solid(Color::opaque(30, 31, 38)).into()),
        );
        let board = board.with_stroke_thickness(Thickness::zero().into()).build(context).to_base();
        let status = TextBuilder::new(sized(WIDTH - 4.0).with_min_size([0.0, 36.0].into()))
            .with_wrap(WrapMode::Word)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(context)
            .to_base();
        let content = StackPanelBuilder::new(
            WidgetBuilder::new().with_child(tools).with_child(board).with_child(status),
        );
        let window =
            WindowBuilder::new(WidgetBuilder::new().with_width(WIDTH + 4.0).with_height(SURROUND))
                .with_title(WindowTitle::text("Waves"))
                .with_content(content.build(context))
                .can_resize(false)
                .can_minimize(false)
                .can_maximize(false)
                .open(false)
                .build(context)
                .to_base();
        Self { window, stages, buttons, board, canvas, status }
    }
}
