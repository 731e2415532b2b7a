//! Before a stage that has not been won: its land's story, and each new bow, spell and monster.

use super::Frame;
use crate::{
    campaign::{Land, Novelty},
    screens::{Action, List, Screen, view::View, widgets::*},
};

const PER_PAGE: usize = 3;

pub fn briefing(page: &mut Page, view: &View, stage: u32) {
    let (mut frame, layout, world) =
        (Frame::open(page, Screen::Map), page.layout, view.campaign.world());
    frame.heading(page, &view.campaign.stage_title(stage));
    page.button(
        cut_right(&mut frame.foot, 240.0),
        Some(icon::PLAY),
        "To the wall",
        Action::Fight(stage),
    );
    let (mut body, novelties) = (frame.body, world.novelties(stage));
    if let Some(land) = world.land_entered(stage) {
        let height = layout.pick(210.0, 96.0);
        story(page, land, inside(body, 0.0, 0.0, body.w(), height));
        body = inside(body, 0.0, height + GAP, body.w(), body.h() - height - GAP);
    }
    let paging = Paging::of(List::Bestiary, view.menu, novelties.len(), PER_PAGE);
    let shown = &novelties[paging.range()];
    let row = layout.centred(
        body.y(),
        body.w().min(layout.pick(600.0, 480.0) * shown.len() as f32),
        body.h(),
    );
    for (index, novelty) in shown.iter().enumerate() {
        card(page, view, cell(row, [shown.len(), 1], [index, 0]), novelty);
    }
    paging.add_bar(page, body, cut_left(&mut frame.foot, super::PAGES));
    frame.close(page);
}

fn story(page: &mut Page, land: &Land, mut at: Place) {
    page.panel(at);
    let small = page.layout.is_small();
    if !small {
        let picture = cut_left(&mut at, 420.0).inflate(-6.0, -6.0);
        page.picture(picture, land.map(), Land::MAP_SIZE.into());
        page.text(inside(at, 20.0, 16.0, at.w() - 44.0, 40.0), &land.name, bold(30.0, GOLD).left());
        at = inside(at, 0.0, 44.0, at.w(), at.h() - 54.0);
    }
    page.text(
        at.inflate(-20.0, -8.0),
        &land.story,
        plain(if small { 17.0 } else { 23.0 }, INK).left(),
    );
}

/// Its picture is above its words, or beside them if the place is wide.
pub fn card(page: &mut Page, view: &View, at: Place, novelty: &Novelty) {
    let mut kind = novelty.kind.to_uppercase();
    match &novelty.bow {
        Some(bow) => {
            let is_in_hand = view.profile.bow == *bow;
            page.tab(at, "", Action::Choose(bow.clone()), is_in_hand);
            kind += if is_in_hand { ": IN HAND" } else { ": CHOOSE IT TO TAKE IT UP" };
        }
        None => page.panel(at),
    }
    let (mut words, is_wide) = (at.inflate(-14.0, -10.0), at.w() > 1.5 * at.h());
    let picture = match is_wide {
        true => {
            let side = words.h().min(words.w() * 0.36);
            inside(cut_left(&mut words, side), 0.0, (at.h() - 20.0 - side) / 2.0, side, side)
        }
        false => {
            let (whole, side) = (words, words.h() * 0.56);
            words = inside(whole, 0.0, side, whole.w(), whole.h() - side);
            inside(whole, (whole.w() - side) / 2.0, 0.0, side, side)
        }
    };
    // An icon fills its square, and a monster's frame does not.
    let is_monster = matches!(novelty.icon, crate::campaign::Icon::Monster(_));
    let grown = ease(page.seconds / 0.45) * if is_monster { 1.0 } else { 0.75 };
    let bob = 3.0 * (page.seconds * 2.0).sin();
    page.icon(scaled(picture, grown).translate([0.0, bob].into()), novelty.icon.clone());
    let [small, large, size] = page.layout.pick([16.0, 32.0, 21.0], [14.5, 22.0, 15.5]);
    let top = if is_wide { (words.h() - large * 6.0).max(0.0) / 2.0 } else { 0.0 };
    let line = |y: f32, height| inside(words, 0.0, top + y, words.w(), height);
    let (name_at, text_at) = (small + 4.0, small + large + 12.0);
    page.text(line(0.0, small + 4.0), kind, bold(small, MUTED));
    page.text(line(name_at, large + 8.0), &novelty.name, bold(large, GOLD));
    let text = view.names().fill(&novelty.text);
    page.text(line(text_at, (words.h() - top - text_at).min(size * 6.5)), text, plain(size, INK));
}
