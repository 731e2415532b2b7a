//! What a race and the practice range each add.

use crate::{
    battle::Battle,
    campaign::Report,
    screens::{menus, view::View, widgets::*},
};

pub fn race(page: &mut Page, battle: &Battle, scores: &[u32]) {
    // Both are as they were at the end of the last second, so that neither is ahead for nothing.
    let (second, start) = (battle.scores().len().checked_sub(1), battle.score());
    let at_that_second = |scores: &[u32]| {
        second.map_or(start, |second| scores.get(second).or(scores.last()).copied().unwrap_or(0))
    };
    let (own, theirs) = (at_that_second(battle.scores()), at_that_second(scores));
    let at = place(10.0, 80.0, page.layout.pick(266.0, 140.0), 58.0);
    page.plate(at);
    let ahead = if own < theirs { BAD } else { GOOD };
    for (y, name, score, color) in [(4.0, "You", own, ahead), (30.0, "Replay", theirs, MUTED)] {
        let line = inside(at, 12.0, y, at.w() - 24.0, 24.0);
        page.text(line, name, bold(18.0, color).left());
        page.text(line, score.to_string(), bold(18.0, color).right());
    }
}

pub fn meter(page: &mut Page, view: &View, battle: &Battle) {
    let ((width, height), meter) =
        (page.layout.pick((300.0, 196.0), (230.0, 62.0)), &view.state.play.meter);
    let at = place(page.layout.pick(150.0, 10.0), page.layout.pick(84.0, 80.0), width, height);
    let report = Report::of(battle);
    page.plate(inside(at, 0.0, 0.0, width, if report.damage.is_empty() { 62.0 } else { height }));
    if report.damage.is_empty() {
        return page.text(
            inside(at, 8.0, 0.0, width - 16.0, 62.0),
            "Shoot the straw men, and your damage shows here",
            plain(17.0, INK),
        );
    }
    let rate = format!("{} damage a second", menus::short(meter.rate()));
    page.text(inside(at, 0.0, 6.0, width, 28.0), rate, bold(page.layout.pick(24.0, 19.0), GOLD));
    let best = format!("Your best is {}", menus::short(meter.best));
    page.text(inside(at, 0.0, 34.0, width, 22.0), best, plain(14.5, MUTED));
    if !page.layout.is_small() {
        menus::damage_chart(
            page,
            view,
            &report,
            inside(at, 12.0, 62.0, width - 24.0, height - 66.0),
        );
    }
}
