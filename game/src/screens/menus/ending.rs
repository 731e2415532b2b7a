//! The screen at the end of a battle, or of a run.

use super::{build, clock, honours, report, storm};
use crate::{
    battle::{Battle, Outcome},
    campaign::{Report, Run, RunKind, Variant},
    kit::engine::{Color, faded},
    screens::{
        Action, Screen,
        play::{Attempt, Ending, Mode},
        view::View,
        widgets::*,
    },
};
use std::cmp::Ordering;

/// Each star lands this many seconds after the one before, and the gold is counted with them.
const STAR_SECONDS: f32 = 0.3;

fn stars(page: &mut Page, row: Place, won: u8, most: u8) {
    let side = row.h();
    for star in 0..most {
        let at = inside(
            row,
            row.w() / 2.0 + (f32::from(star) - f32::from(most) / 2.0) * side,
            0.0,
            side,
            side,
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
    let (Some(attempt @ Attempt { start, ending: Some(ending), .. }), Some(battle)) =
        (view.attempt(), view.battle())
    else {
        return;
    };
    let layout = page.layout;
    page.enter(0.6);
    let panel =
        layout.pick(layout.centred(84.0, 1100.0, 606.0), layout.centred(34.0, 1000.0, 396.0));
    let inner = panel.inflate(-layout.pick(36.0, 20.0), 0.0);
    let row = |[full, small]: [(f32, f32); 2]| {
        let (y, height) = layout.pick(full, small);
        place(inner.x(), y, inner.w(), height)
    };
    page.panel(panel);
    let (ribbon, size) = layout
        .pick((layout.centred(36.0, 660.0, 96.0), 38.0), (layout.centred(0.0, 520.0, 66.0), 27.0));
    page.ribbon(ribbon, heading(attempt, ending), size);

    let of_battle = Report::of(battle);
    let report = attempt.run.as_ref().map_or(&of_battle, |run| &run.report);
    let mut facts = vec![match &attempt.run {
        Some(run) if start.difficulty > 0 => storm::describe(view, run),
        _ => view.campaign.title(start),
    }];
    facts.extend((report.kills > 0).then(|| format!("{} slain", report.kills)));
    facts.push(clock(report.ticks.into()));
    page.text(
        row([(134.0, 28.0), (64.0, 24.0)]),
        facts.join("   ·   "),
        plain(layout.pick(20.0, 16.0), MUTED),
    );

    let body = row([(176.0, 396.0), (92.0, 246.0)]);
    let gutter = layout.pick(14.0, 6.0);
    let [own, charted] = [0, 1].map(|column| cell(body, [2, 1], [column, 0]).inflate(-gutter, 0.0));
    let (result, harm) = (
        inside(own, 0.0, 0.0, own.w(), own.h() * 0.58),
        inside(own, 0.0, own.h() * 0.59, own.w(), own.h() * 0.41),
    );
    buttons(page, view, attempt, ending, row([(620.0, BUTTON), (368.0, BUTTON)]));
    let told = match &attempt.run {
        Some(run) => run_result(page, view, run, ending, result),
        None => {
            stage_result(page, battle, attempt, ending, result);
            None
        }
    };
    report::harm(page, report, ending.outcome == Outcome::Lost, harm);
    report::damage(page, view, report, charted);
    let (note, color) = told.map_or((honours::news(view), GOLD), |told| (Some(told), INK));
    note.inspect(|note| {
        page.text(row([(574.0, 42.0), (340.0, 26.0)]), note, plain(layout.pick(19.0, 15.0), color))
    });
    page.back = Some(view.way_out());
}

fn heading(attempt: &Attempt, ending: &Ending) -> &'static str {
    match (ending.outcome, &attempt.mode) {
        (Outcome::Won, _)
            if attempt.run.as_ref().is_some_and(|run| run.outcome == Outcome::Won) =>
        {
            "The storm is broken"
        }
        (Outcome::Won, _) => "The wall holds",
        (Outcome::Lost, _) => "The wall has fallen",
        (Outcome::Running, Mode::Replay(_)) => "The replay ends here",
        (Outcome::Running, _) => "You have left the wall",
    }
}

fn stage_result(page: &mut Page, battle: &Battle, attempt: &Attempt, ending: &Ending, area: Place) {
    let line =
        |from: f32, to: f32| inside(area, 0.0, area.h() * from, area.w(), area.h() * (to - from));
    if let Mode::Race { scores, .. } = &attempt.mode {
        let (own, theirs) = (battle.score(), scores.last().copied().unwrap_or_default());
        let (verdict, color) = match own.cmp(&theirs) {
            Ordering::Greater => ("You win the race", GOOD),
            Ordering::Equal => ("A dead heat", GOLD),
            Ordering::Less => ("The replay wins", BAD),
        };
        page.text(line(0.1, 0.5), verdict, bold(page.layout.pick(40.0, 28.0), color));
        return page.text(
            line(0.5, 0.75),
            format!("You {own}   ·   Replay {theirs}"),
            plain(22.0, INK),
        );
    }
    match attempt.start.variant {
        Variant::Challenge => stars(page, line(0.02, 0.46), ending.reward.stars, 1),
        _ => stars(page, line(0.02, 0.46), ending.reward.stars, 3),
    }
    let (left, full) = battle.wall();
    let detail = match ending.outcome {
        Outcome::Won => format!("{:.0}% of the wall still stands", (left / full * 100.0).floor()),
        _ if ending.reward.gold > 0 => "You keep the gold that was dropped".to_owned(),
        _ => format!("You held until wave {}", battle.wave().0.max(1)),
    };
    page.text(line(0.5, 0.66), detail, plain(page.layout.pick(21.0, 17.0), INK));
    if ending.reward.gold > 0 {
        let row = line(0.7, 0.9);
        let coin = inside(row, row.w() / 2.0 - 62.0, 0.0, row.h(), row.h());
        let gold = ending.reward.gold as f32 * ease(page.seconds / (4.0 * STAR_SECONDS));
        page.icon(coin, icon::COIN);
        page.text(
            inside(coin, row.h() + 8.0, 0.0, 200.0, row.h()),
            format!("+{gold:.0}"),
            bold(row.h() * 0.7, GOLD).left(),
        );
    }
}

/// Gives what the boon that is pointed at does.
fn run_result(
    page: &mut Page,
    view: &View,
    run: &Run,
    ending: &Ending,
    area: Place,
) -> Option<String> {
    let (waves, size) = (run.start.wave, page.layout.pick(26.0, 19.0));
    let headline = match (run.start.difficulty, run.leading_family(view.campaign)) {
        (0, _) if ending.is_new_best => format!("A new best, at wave {}", u64::from(waves) + 1),
        (0, _) => {
            format!("Wave {}; your best is {} slain", u64::from(waves) + 1, view.profile.best_score)
        }
        (_, Some((family, _))) if run.outcome == Outcome::Won => format!("Won by {}", family.name),
        _ => format!("{waves} of {} waves held", view.campaign.storm_waves()),
    };
    page.text(inside(area, 0.0, 0.0, area.w(), size + 6.0), headline, bold(size, GOLD).left());
    let icons = inside(area, 0.0, size + 14.0, area.w(), area.h() - size - 18.0);
    if page.layout.is_small() {
        build::icons(page, view, &run.start, icons, 44.0);
        return None;
    }
    build::readable(page, view, &run.start, icons)
}

fn buttons(page: &mut Page, view: &View, attempt: &Attempt, ending: &Ending, row: Place) {
    let (stage, research) = (attempt.start.stage, Action::Open(Screen::Research));
    let mut buttons = match attempt.mode {
        Mode::Campaign if attempt.start.variant == Variant::Challenge => {
            vec![(Some(icon::RESEARCH), "Research", research), (None, "Again", Action::Restart)]
        }
        Mode::Campaign if ending.reward.stars > 0 => vec![
            (Some(icon::RESEARCH), "Research", research),
            (
                Some(icon::PLAY),
                if stage + 1 == view.campaign.endless() { "Endless" } else { "Next stage" },
                view.way_to(stage + 1),
            ),
        ],
        Mode::Campaign | Mode::Run(RunKind::Endless) => {
            vec![
                (Some(icon::RESEARCH), "Research", research),
                (None, "Try again", Action::Fight(stage)),
            ]
        }
        Mode::Run(RunKind::Storm) => {
            vec![(Some(icon::PLAY), "Another run", Action::BeginRun { daily: false })]
        }
        _ => vec![(None, "Again", Action::Restart)],
    };
    buttons.push((None, "Leave", view.way_out()));
    let row = page.layout.centred(row.y(), row.w().min(280.0 * buttons.len() as f32), row.h());
    let grid = [buttons.len(), 1];
    for (index, (icon, label, action)) in buttons.into_iter().enumerate() {
        page.button(cell(row, grid, [index, 0]), icon, label, action);
    }
}
