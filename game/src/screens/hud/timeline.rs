//! The timeline of a replay, or of whatever is played in `stormbow dev`.

use crate::{
    battle::Outcome,
    kit::{Point, engine::*},
    screens::{
        Action, Screen, menus,
        play::{Mode, timeline},
        view::View,
        widgets::*,
    },
};
use fyrox::keyboard::KeyCode;

const KEYS: &str = "K: stop or go on     ·     Comma, full stop: a tick     ·     Brackets: a wave     ·     L: loop     ·     T: take over";
/// Just after a wave's start, going back leads to the wave before.
const GRACE_TICKS: u64 = 45;

pub fn timeline(page: &mut Page, view: &View) {
    let is_replay = matches!(view.mode(), Some(Mode::Replay(_))) && !view.state.is_filmed;
    if !is_replay && !view.state.is_rewinding() {
        return;
    }
    let (play, layout) = (&view.state.play, page.layout);
    let span = timeline::span(play, view.graph);
    let (left, top) = match view.battle() {
        _ if layout.margin >= BUTTON + GAP => (12.0, layout.size.y + GAP),
        // The spells are in the way.
        Some(_) if !is_replay => (layout.pick(164.0, 12.0), layout.size.y - 142.0),
        _ => (layout.pick(164.0, 12.0), layout.size.y - 62.0),
    };
    let mut row = place(left, top, layout.size.x - left - 12.0, BUTTON);
    let [loops, takes] = [1, 2].map(|_| (!is_replay).then(|| cut_right(&mut row, 132.0)));

    let (now, last) = (span.shown, span.length.saturating_sub(1));
    let earlier = span.waves.iter().rfind(|&&wave| wave + GRACE_TICKS < now).unwrap_or(&0);
    let later = span.waves.iter().find(|&&wave| wave > now);
    let mut moves = vec![
        ("«", Action::Seek(*earlier), KeyCode::BracketLeft),
        ("‹", Action::Step(now.saturating_sub(1)), KeyCode::Comma),
        ("", Action::Hold, if is_replay { KeyCode::Space } else { KeyCode::KeyK }),
        ("›", Action::Step(last.min(now + 1)), KeyCode::Period),
        ("»", Action::Seek(later.copied().unwrap_or(span.played.min(last))), KeyCode::BracketRight),
    ];
    moves.retain(|(label, ..)| label.is_empty() || !layout.is_small());
    let places: Vec<_> = moves.iter().map(|_| cut_left(&mut row, BUTTON)).collect();
    track(page, row, &span, &play.timeline.marks);
    for (at, (label, action, key)) in places.into_iter().zip(moves) {
        let picture = if play.timeline.is_held { icon::PLAY } else { icon::PAUSE };
        page.button(at, label.is_empty().then_some(picture), "", action);
        page.text(at.translate(Point::new(0.0, -4.0)), label, bold(36.0, INK));
        page.shortcut(&[key]);
    }

    let time = match view.battle().map(|battle| battle.outcome()) {
        _ if is_replay => format!("{} / {}", menus::clock(now), menus::clock(span.length)),
        Some(Outcome::Won) => format!("Won {}", menus::clock(now)),
        Some(Outcome::Lost) => format!("Lost {}", menus::clock(now)),
        _ => format!("{}\ntick {now}", menus::clock(now)),
    };
    let size = if time.contains('\n') { 15.0 } else { 18.0 };
    page.text(inside(row, row.w() - 132.0, 0.0, 124.0, BUTTON), time, bold(size, INK));
    let (Some(loops), Some(takes)) = (loops, takes) else {
        return page.back = Some(Action::Open(Screen::Paused));
    };
    let action = if span.is_players { Action::Nothing } else { Action::TakeOver };
    page.button(takes, None, "Take over", action);
    page.shortcut(&[KeyCode::KeyT]);
    let label = ["Loop from", "Loop to", "No loop"][play.timeline.marks.len().min(2)];
    page.button(loops, None, label, Action::MarkLoop);
    page.shortcut(&[KeyCode::KeyL]);
    if layout.margin >= BUTTON {
        page.text(place(16.0, -44.0, 1000.0, 24.0), KEYS, plain(18.0, MUTED).left());
    }
}

/// What has been played is dim, and bright up to now. Each wave has a notch, and the loop is green.
fn track(page: &mut Page, row: Place, span: &timeline::Span, marks: &[u64]) {
    page.card(row, Action::Timeline(span.shown, span.length));
    let (whole, share) = (timeline_track(row), |tick: u64| tick as f32 / span.length.max(1) as f32);
    let between = |from: u64, to: u64, y: f32, height: f32| {
        let x = 4.0 + share(from) * (whole.w() - 8.0);
        inside(whole, x - 1.5, y, share(to - from) * (whole.w() - 8.0) + 3.0, height)
    };
    page.bar(whole, share(span.played), faded(GOLD, 0.3));
    page.skin(between(0, span.shown, 4.0, 16.0), Piece::Fill, GOLD);
    for &wave in &span.waves {
        let notch = between(wave, wave, 0.0, whole.h());
        let ends = [0.0, whole.h()].map(|y| Point::new(notch.center().x, notch.y() + y));
        page.marks.push(Mark::Line { ends, color: INK });
    }
    if let Some(&start) = marks.first() {
        let end = marks.get(1).copied().unwrap_or(span.shown);
        page.skin(between(start.min(end), start.max(end), -9.0, 8.0), Piece::Fill, GOOD);
    }
}
