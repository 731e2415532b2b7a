//! Where a storm run is prepared, or one under way is taken up again.

use super::{Frame, PAGES, build, file_icon, give_up};
use crate::{
    campaign::{Run, RunKind},
    screens::{Action, List, Screen, Setup, runs::daily, view::View, widgets::*},
};

const BOWS_PER_PAGE: usize = 3;

pub fn storm(page: &mut Page, view: &View) {
    let mut frame = Frame::open(page, Screen::Title);
    frame.heading(page, "Storm run");
    let (go, honours) = (
        cut_right(&mut frame.foot, page.layout.pick(240.0, 180.0)),
        cut_right(&mut frame.foot, 180.0),
    );
    match view.profile.runs.get(&RunKind::Storm) {
        Some(run) => {
            page.button(go, Some(icon::PLAY), "Continue", Action::Resume(RunKind::Storm));
            under_way(page, view, &mut frame, run);
        }
        None => {
            page.button(go, Some(icon::PLAY), "Begin", Action::BeginRun { daily: false });
            prepare(page, view, &mut frame);
        }
    }
    page.button_with(honours, Some(file_icon("honour")), "Honours", Action::Open(Screen::Honours));
    frame.close(page);
}

/// Such as "Warden  ·  Difficulty 2  ·  Seed 4711".
pub fn describe(view: &View, run: &Run) -> String {
    let (start, what) = (&run.start, if run.is_daily { "Daily run" } else { "Seed" });
    let bow = &view.campaign.bow(&start.bow).name;
    format!("{bow}   ·   Difficulty {}   ·   {what} {}", start.difficulty, start.seed)
}

fn under_way(page: &mut Page, view: &View, frame: &mut Frame, run: &Run) {
    let (layout, start) = (page.layout, &run.start);
    let panel = layout.centred(frame.body.y() + layout.pick(80.0, 0.0), 760.0, 296.0);
    let line = |y, height| inside(panel, 30.0, y, panel.w() - 60.0, height);
    page.panel(panel);
    let (wave, waves) = (u64::from(start.wave) + 1, view.campaign.storm_waves());
    let place = format!("{}: wave {wave} of {waves}", view.campaign.title(start));
    page.text(line(16.0, 36.0), place, bold(28.0, GOLD));
    let wall = ((1.0 - start.wall_lost) * 100.0).ceil();
    page.text(
        line(54.0, 28.0),
        format!("{}   ·   Wall {wall}%", describe(view, run)),
        plain(19.0, MUTED),
    );
    let told = build::readable(page, view, start, line(100.0, 112.0));
    let usual =
        if start.boons.is_empty() { "Your first boon comes after the first wave." } else { "" };
    page.text(line(222.0, 56.0), told.unwrap_or(usual.to_owned()), plain(18.0, INK));
    let (label, action) = give_up(view, RunKind::Storm);
    page.button(cut_right(&mut frame.foot, 180.0), None, label, action);
}

fn prepare(page: &mut Page, view: &View, frame: &mut Frame) {
    let (layout, body) = (page.layout, frame.body);
    let (setup, campaign) = (&view.state.setup, view.campaign);
    let row = |(y, height)| inside(body, 0.0, y, body.w(), height);
    if !layout.is_small() {
        let waves = campaign.storm_waves();
        let about =
            format!("Hold one wall for {waves} waves, with no research. After each, pick a boon.");
        page.text(row((0.0, 40.0)), about, plain(21.0, MUTED));
    }
    let bows = row(layout.pick((50.0, 236.0), (0.0, 152.0)));
    let paging = Paging::of(List::Bows, view.menu, campaign.bows().len(), BOWS_PER_PAGE);
    for (slot, bow) in campaign.bows()[paging.range()].iter().enumerate() {
        let at = cell(bows, [BOWS_PER_PAGE, 1], [slot, 0]);
        let action = Action::Prepare(Setup { bow: Some(bow.id().to_owned()), ..setup.clone() });
        page.tab(at, "", action, bow.id() == setup.bow(campaign, view.profile));
        let side = layout.pick(104.0, 48.0);
        page.icon(inside(at, 16.0, 10.0, side, side), bow.icon().clone());
        let name = inside(at, side + 28.0, 10.0, at.w() - side - 36.0, side);
        page.text(name, &bow.name, bold(layout.pick(30.0, 21.0), INK).left());
        let text = inside(at, 18.0, side + 12.0, at.w() - 36.0, at.h() - side - 24.0);
        page.text(text, &bow.text, plain(layout.pick(19.0, 15.0), INK).left());
    }
    paging.add_bar(page, bows, cut_left(&mut frame.foot, PAGES));
    difficulty(page, view, row(layout.pick((302.0, 100.0), (160.0, 72.0))));

    let both = row(layout.pick((418.0, 100.0), (240.0, 60.0)));
    let today = daily(campaign);
    let best = match view.profile.daily.get(&today.start.seed.to_string()) {
        Some(&waves) if waves >= campaign.storm_waves() => "You have won today's".to_owned(),
        Some(waves) => format!("Your best today: {waves} of {} waves", campaign.storm_waves()),
        None => format!("The same for everyone, with the {}", campaign.bow(&today.start.bow).name),
    };
    let seed = setup.seed.map_or("Any seed".to_owned(), |seed| format!("Seed {seed}"));
    for (column, (icon, title, note, action)) in [
        (
            icon::KEY.into(),
            seed,
            "Type one to play a friend's run".to_owned(),
            Action::Open(Screen::Seed),
        ),
        (file_icon("daily"), "Daily run".to_owned(), best, Action::BeginRun { daily: true }),
    ]
    .into_iter()
    .enumerate()
    {
        let at = cell(both, [2, 1], [column, 0]);
        page.card(at, action);
        let side = at.h() * 0.7;
        page.icon(inside(at, 14.0, at.h() * 0.15, side, side), icon);
        two_lines(
            page,
            inside(at, side + 28.0, 0.0, at.w() - side - 36.0, at.h()),
            [title, note],
            Style::left,
        );
    }
}

fn two_lines(page: &mut Page, at: Place, [title, note]: [String; 2], align: fn(Style) -> Style) {
    let ([large, small], middle) = (page.layout.pick([26.0, 18.0], [20.0, 15.0]), at.h() / 2.0);
    page.text(
        inside(at, 0.0, middle - large - 4.0, at.w(), large + 6.0),
        title,
        align(bold(large, GOLD)),
    );
    page.text(inside(at, 0.0, middle + 1.0, at.w(), small + 6.0), note, align(plain(small, INK)));
}

fn difficulty(page: &mut Page, view: &View, mut row: Place) {
    let (setup, levels) = (&view.state.setup, view.campaign.difficulties());
    let (chosen, open) = setup.difficulty(view.campaign, view.profile);
    let Some(level) = levels.get(chosen as usize - 1) else { return };
    let side = row.h();
    for (at, arrow, other) in
        [(cut_left(&mut row, side), "‹", chosen - 1), (cut_right(&mut row, side), "›", chosen + 1)]
    {
        let is_open = (1..=open).contains(&other);
        let action = Action::Prepare(Setup { difficulty: Some(other), ..setup.clone() });
        page.card(at, if is_open { action } else { Action::Nothing });
        match other > open && other as usize <= levels.len() {
            true => page.icon_if(scaled(at, 0.45), icon::LOCK, false),
            false => page.text(at, arrow, bold(44.0, if is_open { INK } else { MUTED })),
        }
    }
    page.panel(row);
    let title = format!("Difficulty {chosen} of {}: {}", levels.len(), level.name());
    let more = if chosen > 2 { " All of the easier ones hold too." } else { "" };
    let next = if chosen == open && (open as usize) < levels.len() {
        " Win it to open the next."
    } else {
        ""
    };
    two_lines(
        page,
        row.inflate(-12.0, 0.0),
        [title, format!("{}{more}{next}", level.text)],
        |style| style,
    );
}
