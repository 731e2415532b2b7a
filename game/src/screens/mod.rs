//! Menus and the HUD, as a state machine that needs no window.
//!
//! The open screen describes itself as a [`Page`] of marks and buttons (`menus`, `hud`, `widgets`).
//! An [`Input`] on that page becomes [`Action`]s (`input`), which [`Screens`] carries out, on itself
//! or on what is being played (`play`). `window` joins all that to a real window.

mod action;
mod choices;
mod hud;
mod input;
mod machine;
mod menu;
mod menus;
mod play;
mod rewind;
mod runs;
mod soundtrack;
mod transfer;
mod view;
mod widgets;
mod window;

pub use action::{Action, List, Request, Setup, Switch, Volume};
pub use input::Input;
pub use machine::Screens;
pub use menu::Screen;
pub use play::{Trial, World};
pub use rewind::Edit;
pub use widgets::{Layout, Mark, Page, Pictures, Portrait};
pub(crate) use window::Window;
#[cfg(feature = "hot-reload")]
pub(crate) use window::reloads;
pub use window::{Host, Launch};
