//! The screen at the end of a battle.

use super::column;
use crate::{
    battle::Outcome,
    kit::engine::{Color, faded},
    screens::{
        Action, Screen,
        play::{Attempt, Ending, Mode},
        view::View,
        widgets::*,
    },
};

/// Each star lands this many seconds after the one before, and the gold is counted with them.
const STAR_SECONDS: f32 = 0.3;

fn stars(page: &mut Page, top: f32, won: u8) {
    for star in 0..3 {
        let row = page.layout.centred(if star == 1 { top } else { top + 10.0 }, 270.0, 90.0);
        let at = inside(row, f32::from(star) * 90.0, 0.0, 90.0, 90.0);
        page.icon(at, icon::NO_STAR);
        let landed = ease(page.seconds / STAR_SECONDS - f32::from(star) - 0.7);
        if star < won {
            let tint = faded(Color::WHITE, landed);
            page.marks.push(Mark::Icon {
                place: scaled(at, 2.2 - 1.2 * landed),
                icon: icon::STAR.into(),
                tint,
            });
        }
    }
}

pub fn ending(page: &mut Page, view: &View) {
    let (
        Some(Attempt { start, mode, ending: Some(Ending { outcome, reward, is_new_best, .. }) }),
        Some(battle),
    ) = (view.attempt(), view.battle())
    else {
        return;
    };
    let endless = start.stage == view.campaign.endless();
    page.enter(0.55);
    let layout = page.layout;
    let centred = |y, width, height| layout.centred(y, width, height);
    let [panel, name, score, details, gold, buttons_top] = layout
        .pick([100.0, 160.0, 194.0, 302.0, 346.0, 416.0], [40.0, 80.0, 104.0, 204.0, 238.0, 288.0]);
    // The campaign has one more button.
    let rows = if *mode == Mode::Campaign { 3.0 } else { 2.0 } - layout.pick(0.0, 1.0);
    page.panel(centred(panel, layout.pick(520.0, 660.0), buttons_top - panel + rows * 62.0 + 18.0));
    let heading = match outcome {
        Outcome::Won if start.stage + 1 == view.campaign.endless() => "The storm is over",
        Outcome::Won => "The wall holds",
        Outcome::Lost => "The wall has fallen",
        Outcome::Running => "The replay ends here",
    };
    let (ribbon, size) =
        layout.pick((centred(56.0, 660.0, 96.0), 38.0), (centred(2.0, 560.0, 78.0), 31.0));
    page.ribbon(ribbon, heading, size);
    page.text(
        centred(name, 540.0, 28.0),
        view.campaign.stage_title(start.stage),
        plain(20.0, MUTED),
    );
    let (left, full) = battle.wall();
    let detail = match (endless, outcome) {
        (true, _) if *is_new_best => "A new best score".to_owned(),
        (true, _) => {
            format!("Wave {}   ·   best {} slain", battle.wave().0, view.profile.best_score)
        }
        (_, Outcome::Won) => format!(
            "{} slain   ·   {:.0}% of the wall left",
            battle.tally().kills,
            (left / full * 100.0).floor()
        ),
        _ => format!("{} slain   ·   the gold is yours to keep", battle.tally().kills),
    };
    match endless {
        true => page.text(
            centred(score + 11.0, 540.0, 80.0),
            format!("{} slain", battle.tally().kills),
            bold(52.0, INK),
        ),
        false => stars(page, score, reward.stars),
    }
    page.text(centred(details, 540.0, 28.0), detail, plain(20.0, INK));
    let coin = inside(centred(gold, 136.0, 40.0), 0.0, 0.0, 40.0, 40.0);
    page.icon(coin, icon::COIN);
    page.text(
        inside(coin, 48.0, 0.0, 200.0, 40.0),
        format!("+{:.0}", reward.gold as f32 * ease(page.seconds / (4.0 * STAR_SECONDS))),
        bold(30.0, GOLD).left(),
    );

    let mut buttons = vec![
        (
            None,
            if reward.stars > 0 || *mode != Mode::Campaign { "Again" } else { "Try again" },
            Action::Restart,
        ),
        (None, "Leave", view.way_out()),
    ];
    if *mode == Mode::Campaign {
        buttons.insert(0, (Some(icon::RESEARCH), "Research", Action::Open(Screen::Research)));
        if reward.stars > 0 {
            buttons[1] = (Some(icon::PLAY), "Next stage", Action::Fight(start.stage + 1));
        }
    }
    column(page, buttons_top, 320.0, buttons);
    page.back = Some(view.way_out());
}
