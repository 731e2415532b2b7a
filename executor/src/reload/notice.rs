//! The small notice that says what the reloader is doing.

use fyrox::{
    core::{color::Color, log::Log, pool::Handle},
    graph::SceneGraph,
    gui::{
        Thickness, UiNode, UserInterface,
        border::BorderBuilder,
        brush::Brush,
        font::{Font, FontResource},
        formatted_text::WrapMode,
        text::TextBuilder,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

const FAILED: Color = Color::opaque(125, 25, 35);
const GOOD_NEWS_LASTS: Duration = Duration::from_secs(3);
/// Of a long error, the notice shows this many lines; the log has it all.
const MOST_LINES: usize = 12;

/// News of a reload.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// Cargo is running.
    Building,
    /// The build gave the code that is already running.
    Unchanged,
    /// This is live.
    Reloaded(String),
    /// Nothing was changed, for this reason.
    Failed(String),
    /// The code panicked, and there is none to go back to.
    Stopped(String),
}

/// Shows the latest [`Status`] in the window's top right corner, and prints it.
#[derive(Default)]
pub struct Notice {
    panel: Handle<UiNode>,
    until: Option<Instant>,
}

impl Notice {
    /// Call this in each tick.
    pub fn update(&mut self, interface: &mut UserInterface, news: Option<Status>) {
        let expired = self.until.is_some_and(|until| until <= Instant::now());
        if self.panel.is_some() && (expired || news.is_some()) {
            interface.send(std::mem::take(&mut self.panel), WidgetMessage::Remove);
        }
        if let Some(status) = news {
            let (text, color, lasts) = match &status {
                Status::Building => ("Building...".to_owned(), Color::opaque(120, 85, 10), None),
                Status::Unchanged => {
                    ("No change".to_owned(), Color::opaque(50, 55, 75), Some(GOOD_NEWS_LASTS))
                }
                Status::Reloaded(what) => {
                    (format!("Reloaded {what}"), Color::opaque(25, 100, 55), Some(GOOD_NEWS_LASTS))
                }
                Status::Failed(why) => {
                    (format!("Failed; the last good version is still running\n{why}"), FAILED, None)
                }
                Status::Stopped(why) => {
                    (format!("Stopped until the next save\n{why}"), FAILED, None)
                }
            };
            match status {
                Status::Failed(_) | Status::Stopped(_) => Log::err(&text),
                _ => println!("{text}"),
            }
            self.panel = panel(interface, &text, color);
            self.until = lasts.map(|lasts| Instant::now() + lasts);
        }
        if let Ok(panel) = interface.try_get_node(self.panel) {
            let mut corner = interface.screen_size() * 0.0;
            corner.x = interface.screen_size().x - panel.screen_bounds().w() - 12.0;
            corner.y = 12.0;
            let corner = interface.screen_to_root_canvas_space(corner);
            if panel.desired_local_position() != corner {
                interface.send(self.panel, WidgetMessage::DesiredPosition(corner));
            }
        }
    }
}

/// A font in which a compiler's carets line up under what they point at.
pub fn fixed_width_font() -> FontResource {
    static FONT: LazyLock<FontResource> = LazyLock::new(|| {
        let font =
            Font::from_memory(dejavu::sans_mono::regular(), 1024, Default::default(), Vec::new());
        FontResource::new_embedded(font.expect("the crate's own font is whole"))
    });
    FONT.clone()
}

/// Makes a coloured box of text that lies above the interface and lets clicks through.
pub fn panel(interface: &mut UserInterface, text: &str, color: Color) -> Handle<UiNode> {
    let context = &mut interface.build_ctx();
    let lines: Vec<_> = text.lines().take(MOST_LINES).collect();
    let widget = WidgetBuilder::new()
        .with_margin(Thickness::uniform(8.0))
        .with_max_size([980.0, f32::INFINITY].into())
        .with_hit_test_visibility(false)
        .with_foreground(Brush::Solid(Color::WHITE).into());
    let text = TextBuilder::new(widget)
        .with_text(lines.join("\n"))
        .with_font(fixed_width_font())
        .with_wrap(WrapMode::Word)
        .with_font_size(14.0.into());
    let widget = WidgetBuilder::new()
        .with_draw_on_top(true)
        .with_hit_test_visibility(false)
        .with_background(Brush::Solid(color).into())
        .with_child(text.build(context));
    BorderBuilder::new(widget)
        .with_stroke_thickness(Thickness::zero().into())
        .build(context)
        .to_base()
}
