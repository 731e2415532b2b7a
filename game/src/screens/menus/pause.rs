//! The pause screen.

use super::{column, give_up};
use crate::{
    kit::engine::Color,
    screens::{Action, Screen, play::Mode, view::View, widgets::*},
};

pub fn pause(page: &mut Page, view: &View) {
    let layout = page.layout;
    let (top, width, height) = layout.pick((150.0, 520.0, 440.0), (72.0, 660.0, 316.0));
    page.enter(0.55);
    page.panel(layout.centred(top, width, height));
    page.ribbon(layout.centred(top - 44.0, 420.0, 96.0), "Paused", 38.0);
    let leave = match view.mode() {
        Some(Mode::Campaign) => "Retreat with the gold",
        Some(Mode::Run(_)) => "Save and leave",
        _ => "Leave",
    };
    let buttons = vec![
        (Some(icon::PLAY), "Resume", Action::Open(Screen::Playing)),
        match (view.gallery(), view.mode()) {
            (Some((_, next)), _) => (Some(icon::FLASH), "Next page", next),
            (_, Some(&Mode::Run(kind))) => {
                let (label, action) = give_up(view, kind);
                (Some(icon::SKULL), label, action)
            }
            _ => (Some(icon::REFUND), "Start again", Action::Restart),
        },
        (Some(icon::COG), "Settings", Action::Open(Screen::Settings)),
        (Some(icon::EXIT), leave, view.way_out()),
    ];
    column(page, top + 68.0, 340.0, buttons);
    page.skin(layout.centred(top + height - 136.0, 256.0, 64.0), Piece::Divider, Color::WHITE);
    let names = view.names();
    let mut help = names.fill("Shoot: {left button or ||}{Shoot}     Speed: {Speed}");
    if view.battle().is_some() && !view.campaign.spells().is_empty() {
        let keys: Vec<_> =
            (0..view.campaign.spells().len()).filter_map(|spell| names.spell(spell)).collect();
        let dragging =
            names.fill("{, or drag an icon|drag an icon to the field, with another finger|}");
        help += &format!("\nSpells: {}{dragging}", keys.join(", "));
    }
    page.text(layout.centred(top + height - 86.0, width - 40.0, 66.0), help, plain(17.0, MUTED));
    page.back = Some(Action::Open(Screen::Playing));
}
