//! The pick after a wave of a run.

use super::{build, honours};
use crate::{
    campaign::{Boon, Run, RunKind},
    kit::engine::{Color, faded},
    screens::{Action, Screen, view::View, widgets::*},
};

/// Each card comes up this many seconds after the one before.
const DEAL_SECONDS: f32 = 0.08;

pub fn boons(page: &mut Page, view: &View, kind: RunKind) {
    let layout = page.layout;
    let back = Action::Open(Screen::before(kind));
    page.enter(0.8);
    let whole = layout.centred(0.0, layout.size.x - layout.pick(240.0, 24.0), layout.size.y);
    let row = |[full, small]: [(f32, f32); 2]| {
        let (y, height) = layout.pick(full, small);
        inside(whole, 0.0, y, whole.w(), height)
    };
    let (cards, mut foot) =
        (row([(138.0, 410.0), (90.0, 278.0)]), row([(646.0, BUTTON), (374.0, BUTTON)]));
    let leave = cut_left(&mut foot, layout.pick(200.0, 170.0));
    if let Some(run) = view.profile.runs.get(&kind) {
        let (y, width, height, size) =
            layout.pick((18.0, 520.0, 80.0, 32.0), (2.0, 400.0, 60.0, 25.0));
        page.ribbon(layout.centred(y, width, height), "Choose a boon", size);
        let offer = run.offer(view.campaign, Some(&view.profile.honours));
        for (index, boon) in offer.iter().enumerate() {
            let dealt = ease((page.seconds - index as f32 * DEAL_SECONDS) / 0.25);
            page.marks.push(Mark::Ease { opacity: dealt, drop: 40.0 * (1.0 - dealt) });
            let at = cell(cards, [3, 1], [index, 0]).inflate(-layout.pick(8.0, 0.0), 0.0);
            page.card(at, Action::Pick(kind, boon.id().to_owned()));
            card(page, view, at, boon, run);
        }
        page.end_easing();
        let wall = cut_right(&mut foot, layout.pick(190.0, 130.0));
        let left = 1.0 - run.start.wall_lost;
        let bar = inside(wall, 38.0, 12.0, wall.w() - 38.0, 28.0);
        page.icon(inside(wall, 0.0, 9.0, 34.0, 34.0), icon::WALL);
        page.bar(bar, left, if left < 0.3 { BLOOD } else { HEALTH });
        page.text(bar, format!("{:.0}%", (left * 100.0).ceil()), bold(16.0, INK));
        let told = match layout.is_small() {
            true => {
                build::icons(page, view, &run.start, foot, 40.0);
                None
            }
            false => build::readable(page, view, &run.start, row([(566.0, 60.0); 2])),
        };
        told.inspect(|told| page.text(foot.inflate(-10.0, 0.0), told, plain(17.0, INK)));
        let (news, color) = honours::news(view)
            .map_or_else(|| (what_is_next(view, run), MUTED), |news| (news, GOLD));
        page.text(row([(98.0, 32.0), (62.0, 26.0)]), news, plain(layout.pick(21.0, 17.0), color));
    }
    page.button(leave, None, "Save and leave", back.clone());
    page.back = Some(back);
}

fn what_is_next(view: &View, run: &Run) -> String {
    let (start, campaign) = (&run.start, view.campaign);
    let mut words = vec![format!("Next: wave {}", u64::from(start.wave) + 1)];
    if start.difficulty > 0 {
        words[0] += &format!(" of {}", campaign.storm_waves());
        words.extend(campaign.is_boss_wave(start.wave).then(|| "a boss".to_owned()));
        words.extend(campaign.weather(start).and_then(|weather| weather.text.clone()));
    }
    words.join("   ·   ")
}

fn card(page: &mut Page, view: &View, at: Place, boon: &Boon, run: &Run) {
    let (layout, campaign) = (page.layout, view.campaign);
    let family = campaign.family(boon);
    let color = family.map_or(MUTED, |family| family.color());
    let line = |[full, small]: [(f32, f32); 2]| {
        let (y, height) = layout.pick(full, small);
        inside(at, 16.0, y, at.w() - 32.0, height)
    };
    let names = |ids: &[String]| {
        let names = ids.iter().filter_map(|id| Some(&*campaign.boon(id)?.name));
        names.collect::<Vec<_>>().join(" + ")
    };
    let (side, top) = layout.pick((144.0, 46.0), (70.0, 32.0));
    let picture = inside(at, (at.w() - side) / 2.0, top, side, side);
    page.skin(line([(12.0, 26.0), (8.0, 22.0)]), Piece::Fill, faded(color, 0.22));
    let heading = match boon.needs.is_empty() {
        true => family.map_or("Keep", |family| &family.name).to_uppercase(),
        false => names(&boon.needs),
    };
    page.text(line([(12.0, 26.0), (8.0, 22.0)]), heading, bold(layout.pick(16.0, 14.5), color));
    let swell = if boon.needs.is_empty() { 1.0 } else { 1.0 + 0.05 * (page.seconds * 4.0).sin() };
    page.icon(scaled(picture, swell), boon.icon().clone());
    page.text(line([(192.0, 34.0), (102.0, 26.0)]), &boon.name, bold(layout.pick(27.0, 21.0), INK));
    page.text(
        line([(226.0, 92.0), (128.0, 76.0)]),
        &boon.text,
        plain(layout.pick(20.0, 15.5), INK),
    );

    let pair = run.pair_opened_by(boon, campaign);
    let kin = run
        .start
        .boons
        .iter()
        .filter(|id| campaign.boon(id).is_some_and(|held| held.family == boon.family));
    let growth = family.map(|family| match kin.count() {
        0 => family.text.clone(),
        held => format!("{} (you hold {held})", family.text),
    });
    let notes: [(Option<String>, Color); 3] = [
        (growth, color),
        (pair.map(|pair| format!("Opens {}", pair.name)), GOOD),
        (boon.price.clone(), BAD),
    ];
    let notes = notes.into_iter().filter_map(|(note, color)| Some((note?, color)));
    for (index, (note, color)) in (0u8..).zip(notes) {
        let up = f32::from(index);
        let at = line([(370.0 - up * 28.0, 28.0), (248.0 - up * 21.0, 21.0)]);
        page.text(at, note, bold(layout.pick(17.0, 14.5), color));
    }
}
