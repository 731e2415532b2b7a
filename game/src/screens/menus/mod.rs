//! The screens that are menus, and the parts that they share.

mod bestiary;
mod boons;
mod briefing;
mod build;
mod ending;
mod finale;
mod honours;
mod import;
mod map;
mod pause;
mod replays;
mod report;
mod research;
mod seed;
mod settings;
mod storm;
mod title;

pub use bestiary::bestiary;
pub use boons::boons;
pub use briefing::briefing;
pub use build::icons as boon_icons;
pub use ending::ending;
pub use finale::finale;
pub use honours::honours;
pub use import::import;
pub use map::map;
pub use pause::pause;
pub use replays::{Replays, replays};
pub use report::{damage as damage_chart, short};
pub use research::research;
pub use seed::seed;
pub use settings::settings;
pub use storm::storm;
pub use title::title;

use super::{Action, List, Screen, input::Device, menu::Menu, view::View, widgets::*};
use crate::{
    campaign::{Campaign, Icon, Profile, RunKind},
    kit::engine::{Color, faded},
};

/// The width of a list's buttons to its other pages, with the number between.
const PAGES: f32 = 176.0;

/// Turns a screen that has just opened to the next stage, or to the bow in hand.
pub fn enter(menu: &mut Menu, campaign: &Campaign, profile: &Profile) {
    match menu.screen {
        Screen::Map => {
            // Once every stage is won, Endless follows the last page's cards.
            let (next, pages) =
                (profile.next_stage().min(campaign.endless()), campaign.world().pages());
            if let Some(page) = pages.iter().rposition(|page| page.stages.start <= next) {
                menu.turn(List::Stages, page);
                menu.focus = Some((next - pages[page].stages.start) as usize);
            }
        }
        Screen::Research => {
            let in_hand = campaign.bows().iter().position(|bow| bow.id() == profile.bow);
            menu.turn(List::Bows, in_hand.unwrap_or_default() / research::BOWS_PER_PAGE);
        }
        _ => {}
    }
}

/// The rows of a screen that fills the page.
struct Frame {
    head: Place,
    body: Place,
    /// What the way back leaves of the row at the bottom.
    foot: Place,
    back: Place,
}

impl Frame {
    /// Dims the battle behind a screen, and gives it a way back.
    fn open(page: &mut Page, back: Screen) -> Self {
        page.enter(0.87);
        page.back = Some(Action::Open(back));
        let layout = page.layout;
        let row = |y, height| layout.centred(y, layout.size.x - layout.pick(88.0, 24.0), height);
        let (head, body, mut foot) = layout.pick(
            (row(18.0, BUTTON), row(92.0, 532.0), row(644.0, BUTTON)),
            (row(6.0, BUTTON), row(66.0, 300.0), row(374.0, BUTTON)),
        );
        let back = cut_left(&mut foot, layout.pick(180.0, 100.0));
        Self { head, body, foot, back }
    }

    fn heading(&self, page: &mut Page, heading: &str) {
        let (y, width, height, size) =
            page.layout.pick((12.0, 460.0, 72.0, 30.0), (2.0, 380.0, 60.0, 25.0));
        page.ribbon(page.layout.centred(y, width, height), heading, size);
    }

    fn purse(&mut self, page: &mut Page, gold: u32) {
        purse(
            page,
            cut_right(&mut self.head, page.layout.pick(160.0, 132.0)).inflate(0.0, -4.0),
            gold,
        );
    }

    /// Fills the head with a screen's parts, and gives the one that is chosen.
    fn tabs(&self, page: &mut Page, menu: &Menu, labels: &[&str]) -> usize {
        let chosen = menu.page_of(List::Tabs).min(labels.len() - 1);
        for (index, label) in labels.iter().enumerate() {
            let at = cell(self.head, [labels.len(), 1], [index, 0]);
            page.tab(at, label, Action::Turn(List::Tabs, index), index == chosen);
        }
        chosen
    }

    /// Adds the button that does what Escape does, which comes last in Tab's order.
    fn close(self, page: &mut Page) {
        page.button(self.back, None, "Back", page.back.clone().unwrap_or(Action::Nothing));
    }
}

/// One of the icons that are files of their own.
fn file_icon(name: &str) -> Icon {
    Icon::File(format!("textures/boons/{name}.png"))
}

/// Such as "12:05".
pub fn clock(ticks: u64) -> String {
    let seconds = ticks / 60;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The label and the action of a button that ends a run, which must be pressed twice.
fn give_up(view: &View, kind: RunKind) -> (&'static str, Action) {
    match view.menu.page_of(List::Doubt) {
        0 => ("Give up", Action::Turn(List::Doubt, 1)),
        _ => ("Really give up", Action::GiveUp(kind)),
    }
}

/// What tells a finger that the button which it has lit still has to be pressed.
fn tap_again(page: &Page, view: &View, deed: &str) -> Option<String> {
    let is_alive = page.lit().is_some_and(|(_, action)| *action != Action::Nothing);
    let taps = if view.menu.tapped == page.focus { "again" } else { "twice" };
    (view.controls.device == Device::Touch && is_alive).then(|| format!("Tap {taps} to {deed}"))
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
    let at = page.layout.centred(if screen == Screen::Playing { 76.0 } else { 6.0 }, 940.0, 66.0);
    page.end_easing();
    page.skin(at, Piece::MainButton, Color::WHITE);
    page.text(inside(at, 16.0, 0.0, at.w() - 32.0, at.h()), text, plain(17.0, INK));
}

/// Lies over a screen whose choice cannot be opened yet.
pub fn loading(page: &mut Page) {
    let at = page.layout.centred(page.layout.size.y / 2.0 - 36.0, 260.0, 72.0);
    page.end_easing();
    page.marks.push(Mark::Shade(faded(NIGHT, 0.5)));
    page.panel(at);
    let glow = 0.75 + 0.25 * (page.seconds * 5.0).sin();
    page.text(at, "Loading…", bold(26.0, faded(INK, glow)));
}

/// Buttons down the middle. A small page has them two abreast, but for the first of an odd number.
fn column(page: &mut Page, top: f32, width: f32, buttons: Vec<(Option<u8>, &str, Action)>) {
    let (layout, alone) = (page.layout, buttons.len() % 2);
    for (index, (icon, label, action)) in buttons.into_iter().enumerate() {
        let row = |row: usize, width| layout.centred(top + row as f32 * 62.0, width, BUTTON);
        let at = match index + alone {
            _ if !layout.is_small() || index < alone => row(index, width),
            slot => cell(row(slot / 2, 600.0), [2, 1], [slot % 2, 0]),
        };
        page.button(at, icon, label, action);
    }
}
