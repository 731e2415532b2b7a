//! The pause screen.

use super::column;
use crate::{
    campaign::Control,
    kit::engine::Color,
    screens::{Action, Screen, play::Mode, view::View, widgets::*},
};

pub fn pause(page: &mut Page, view: &View) {
    page.enter(0.55);
    page.panel(centred(150.0, 520.0, 440.0));
    page.ribbon(centred(106.0, 420.0, 96.0), "Paused", 38.0);
    let leave =
        if view.mode() == Some(&Mode::Campaign) { "Retreat with the gold" } else { "Leave" };
    let buttons = [
        (Some(icon::PLAY), "Resume", Action::Open(Screen::Playing)),
        (Some(icon::REFUND), "Start again", Action::Restart),
        (Some(icon::COG), "Settings", Action::Open(Screen::Settings)),
        (Some(icon::EXIT), leave, view.way_out()),
    ];
    column(page, 218.0, 340.0, buttons);
    page.skin(centred(454.0, 256.0, 64.0), Piece::Divider, Color::WHITE);
    let mut keys = view.keymap.name_keys("Shoot: left button or {Shoot}     Speed: {Speed}");
    if view.battle().is_some() && !view.campaign.spells().is_empty() {
        let spells = (0..view.campaign.spells().len())
            .map(|spell| view.keymap.key_name(Control::Spell(spell)) + ", ");
        keys += &format!("\nSpells: {}or drag an icon", spells.collect::<String>());
    }
    page.text(centred(504.0, 480.0, 66.0), keys, plain(17.0, MUTED));
    page.back = Some(Action::Open(Screen::Playing));
}
