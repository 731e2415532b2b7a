//! The screens that are menus, and the parts that they share.

mod ending;
mod map;
mod pause;
mod replays;
mod research;
mod settings;
mod title;

pub use ending::ending;
pub use map::map;
pub use pause::pause;
pub use replays::{Replays, replays};
pub use research::research;
pub use settings::settings;
pub use title::title;

use super::{Action, List, Screen, menu::Menu, widgets::*};
use crate::{
    campaign::{Campaign, Profile},
    kit::engine::Color,
};

/// Where a screen's one list has its pages' buttons.
const PAGES: Place = Place {
    position: crate::kit::Point::new(380.0, 644.0),
    size: crate::kit::Point::new(220.0, 52.0),
};

/// Turns a screen that has just opened to the next stage, or to the bow in hand.
pub fn enter(menu: &mut Menu, campaign: &Campaign, profile: &Profile) {
    match menu.screen {
        Screen::Map => {
            // Once every stage is won, Endless follows the last page's cards.
            let next = profile.next_stage().min(campaign.endless()) as usize - 1;
            let page = next.min((campaign.endless() as usize).saturating_sub(2)) / map::PER_PAGE;
            menu.turn(List::Stages, page);
            menu.focus = Some(next - page * map::PER_PAGE);
        }
        Screen::Research => {
            let in_hand = campaign.bows().iter().position(|bow| bow.id() == profile.bow);
            menu.turn(List::Bows, in_hand.unwrap_or_default() / research::BOWS_PER_PAGE);
        }
        _ => {}
    }
}

/// Dims the battle behind a screen, and gives it a heading and a way back.
fn frame(page: &mut Page, heading: &str, back: Screen) {
    page.enter(0.87);
    page.ribbon(centred(12.0, 460.0, 72.0), heading, 30.0);
    page.back = Some(Action::Open(back));
}

/// The button at the bottom left that does what Escape does.
fn back_button(page: &mut Page) {
    page.button(
        place(44.0, 644.0, 180.0, 52.0),
        None,
        "Back",
        page.back.clone().unwrap_or(Action::Nothing),
    );
}

pub fn purse(page: &mut Page, at: Place, gold: u32) {
    page.plate(at);
    page.icon(inside(at, 8.0, 5.0, at.h() - 10.0, at.h() - 10.0), icon::COIN);
    page.text(
        inside(at, 0.0, 0.0, at.w() - 14.0, at.h()),
        gold.to_string(),
        bold(22.0, GOLD).right(),
    );
}

/// Lies over all else. In a battle it keeps below the bars.
pub fn message(page: &mut Page, text: &str, screen: Screen) {
    let at = centred(if screen == Screen::Playing { 76.0 } else { 6.0 }, 940.0, 66.0);
    page.end_easing();
    page.skin(at, Piece::MainButton, Color::WHITE);
    page.text(inside(at, 16.0, 0.0, at.w() - 32.0, at.h()), text, plain(17.0, INK));
}

fn column<'a>(
    page: &mut Page,
    top: f32,
    width: f32,
    buttons: impl IntoIterator<Item = (Option<u8>, &'a str, Action)>,
) {
    for (row, (icon, label, action)) in (0u8..).zip(buttons) {
        page.button(centred(top + f32::from(row) * 62.0, width, 52.0), icon, label, action);
    }
}
