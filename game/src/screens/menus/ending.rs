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

fn stars(page: &mut Page, won: u8) {
    for star in 0..3 {
        let at = place(
            505.0 + f32::from(star) * 90.0,
            if star == 1 { 194.0 } else { 204.0 },
            90.0,
            90.0,
        );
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
    ) = (view.attempt, view.battle())
    else {
        return;
    };
    let endless = start.stage == view.campaign.endless();
    page.enter(0.55);
    // The campaign has one more button.
    page.panel(centred(100.0, 520.0, if *mode == Mode::Campaign { 520.0 } else { 458.0 }));
    let heading = match outcome {
        Outcome::Won if start.stage + 1 == view.campaign.endless() => "The storm is over",
        Outcome::Won => "The wall holds",
        Outcome::Lost => "The wall has fallen",
        Outcome::Running => "The replay ends here",
    };
    page.ribbon(centred(56.0, 660.0, 96.0), heading, 38.0);
    page.text(
        centred(160.0, 540.0, 28.0),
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
            centred(205.0, 540.0, 80.0),
            format!("{} slain", battle.tally().kills),
            bold(52.0, INK),
        ),
        false => stars(page, reward.stars),
    }
    page.text(centred(302.0, 540.0, 28.0), detail, plain(20.0, INK));
    page.icon(place(572.0, 346.0, 40.0, 40.0), icon::COIN);
    page.text(
        place(620.0, 346.0, 200.0, 40.0),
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
    column(page, 416.0, 320.0, buttons);
    page.back = Some(view.way_out());
}
