//! The settings screen. A small page shows its two halves one at a time.

use super::{Frame, PAGES, file_icon};
use crate::{
    campaign::Icon,
    kit::engine::Color,
    screens::{Action, List, Screen, Switch, Volume, view::View, widgets::*},
};

const ROW: f32 = 54.0;
const KEYS_PER_PAGE: usize = 10;

pub fn settings(page: &mut Page, view: &View) {
    let back = if view.is_paused { Screen::Paused } else { Screen::Title };
    let mut frame = Frame::open(page, back);
    let body = frame.body;
    let rows = |x, y, width, rows: f32| inside(body, x, y, width, rows * (ROW + 10.0) - GAP);
    let paging = Paging::of(List::Keys, view.menu, view.keymap.0.len(), KEYS_PER_PAGE);
    if !page.layout.is_small() {
        frame.heading(page, "Settings");
        for (x, heading) in [(4.0, "SOUND AND PICTURE"), (612.0, "KEYS")] {
            page.text(inside(body, x, 0.0, 300.0, 26.0), heading, bold(16.0, MUTED).left());
        }
        choices(page, view, rows(0.0, 30.0, 560.0, 8.0), [1, 8]);
        keys(page, view, paging, rows(608.0, 30.0, 584.0, 6.0), [2, 6]);
        let note = "The mouse and the arrow keys always aim, the left button shoots, the right button casts the first spell, and Esc pauses.";
        page.text(inside(body, 620.0, 420.0, 560.0, ROW), note, plain(17.0, MUTED));
    }
    let tab =
        page.layout.is_small().then(|| frame.tabs(page, view.menu, &["Sound and picture", "Keys"]));
    match tab {
        Some(0) => choices(page, view, rows(0.0, 10.0, body.w(), 4.0), [2, 4]),
        Some(_) => keys(page, view, paging, rows(0.0, 10.0, body.w(), 4.0), [3, 4]),
        None => {}
    }
    if tab != Some(0) {
        paging.add_bar(page, page.layout.whole(), cut_left(&mut frame.foot, PAGES));
    }
    // Progress is not replaced under a battle that is still to be paid for.
    if tab != Some(1) && !view.is_paused {
        let [import, export] = [210.0; 2].map(|width| cut_right(&mut frame.foot, width));
        page.button(export, None, "Export progress", Action::Export);
        page.button(import, None, "Import progress", Action::OpenFile);
    }
    frame.close(page);
}

fn value(page: &mut Page, row: Place, text: impl Into<String>, color: Color) {
    page.text(inside(row, 0.0, 0.0, row.w() - 20.0, ROW - 2.0), text, bold(20.0, color).right());
}

fn choices(page: &mut Page, view: &View, area: Place, grid: [usize; 2]) {
    let (mut chosen, first) = (view.preferences.clone(), page.buttons.len());
    let row = |page: &mut Page, picture: Icon, label: &str, action: Action| {
        let number = page.buttons.len() - first;
        let at = cell(area, grid, [number / grid[1], number % grid[1]]);
        page.card(at, action);
        page.icon(inside(at, 14.0, 7.0, 40.0, 40.0), picture);
        page.text(inside(at, 68.0, 0.0, 200.0, ROW - 2.0), label, bold(21.0, INK).left());
        at
    };
    for (picture, label, volume) in
        [(icon::MUSIC, "Music", Volume::Music), (icon::SPEAKER, "Effects", Volume::Effects)]
    {
        let at = row(page, picture.into(), label, Action::Slide(volume));
        let level = volume.of(&mut chosen).clamp(0.0, 1.0);
        page.bar(track(at), level, if view.state.silence.is_some() { MUTED } else { GOLD });
        value(page, at, format!("{:.0}%", level * 100.0), GOLD);
    }
    if let Some(cause) = &view.state.silence {
        let below = inside(area, 4.0, area.h() + 2.0, area.w(), 22.0);
        page.text(below, format!("No sound: {cause}"), plain(15.0, BAD).left());
    }
    for (picture, label, switch, states) in [
        (icon::SCREEN.into(), "Full screen", Switch::FullScreen, ["Off", "On"]),
        (icon::SHAKE.into(), "Shake", Switch::Shake, ["Off", "On"]),
        (icon::FLASH.into(), "Flashes", Switch::Flashes, ["Off", "On"]),
        (
            icon::TARGET.into(),
            "Shooting",
            Switch::ToggleFire,
            ["While held", "Press on, press off"],
        ),
        (icon::HINT.into(), "Hints", Switch::Hints, ["On", "Off"]),
        (file_icon("numbers"), "Damage numbers", Switch::Numbers, ["On", "Off"]),
    ] {
        let at = row(page, picture, label, Action::Switch(switch));
        let state = states[usize::from(*switch.of(&mut chosen))];
        value(page, at, state, if state == "Off" { MUTED } else { GOLD });
    }
}

/// They go down the grid's columns. The button that resets them has the two cells that are left.
fn keys(page: &mut Page, view: &View, paging: Paging, area: Place, grid: [usize; 2]) {
    let [columns, rows] = grid;
    let slots = (0..columns * rows).map(|slot| [slot / rows, slot % rows]);
    let (last, slots): (Vec<_>, Vec<_>) =
        slots.partition(|&[column, row]| row + 1 == rows && column + 2 >= columns);
    for (slot, binding) in slots.into_iter().zip(&view.keymap.0[paging.range()]) {
        let at = cell(area, grid, slot);
        page.card(at, Action::Rebind(binding.control));
        page.text(inside(at, 20.0, 0.0, 130.0, ROW - 2.0), &binding.name, bold(21.0, INK).left());
        match view.menu.rebinding == Some(binding.control) {
            true => value(page, at, "Press a key", GOOD),
            false => value(page, at, view.names().key(binding), GOLD),
        }
    }
    let reset = if view.preferences.keys.is_empty() { Action::Nothing } else { Action::UsualKeys };
    let at = cell(area, grid, last[0]);
    let at = inside(at, 0.0, 0.0, 2.0 * at.w() + GAP, at.h());
    page.button(at, Some(icon::KEY), "Use the usual keys", reset);
}
