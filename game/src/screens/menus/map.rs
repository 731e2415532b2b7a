//! The map: a page for each land, with its stages along the road.

use super::{Frame, PAGES, file_icon, tap_again};
use crate::{
    campaign::{Icon, Land, MapPage, RunKind, Stage, Start},
    kit::{
        Point,
        engine::{Color, faded},
    },
    screens::{Action, List, Screen, view::View, widgets::*},
};

pub fn map(page: &mut Page, view: &View) {
    let (mut frame, layout) = (Frame::open(page, Screen::Title), page.layout);
    let (profile, endless, pages) =
        (view.profile, view.campaign.endless(), view.campaign.world().pages());
    let (body, (high, low)) = (frame.body, layout.pick((398.0, 124.0), (204.0, 90.0)));
    let (area, told) =
        (inside(body, 0.0, 0.0, body.w(), high), inside(body, 0.0, body.h() - low, body.w(), low));
    let paging = Paging::of(List::Stages, view.menu, pages.len(), 1);
    let (shown, twisted) = (pages.get(paging.range().start), view.menu.page_of(List::Use) > 0);
    page.panel(told);
    shown.inspect(|shown| road(page, view, shown, [area, told], twisted));
    let name = shown.and_then(|shown| shown.land).map_or("Choose a stage", |land| &land.name);
    frame.heading(page, if twisted { "Challenges" } else { name });
    frame.purse(page, profile.gold);

    let [research, at] =
        layout.pick([240.0, 220.0], [170.0, 156.0]).map(|width| cut_right(&mut frame.foot, width));
    let (picture, action) = match profile.next_stage() >= endless {
        true => (icon::ENDLESS, Action::Fight(endless)),
        false => (icon::LOCK, Action::Nothing),
    };
    page.button(at, Some(picture), "Endless", action);
    if page.tells() {
        view.campaign
            .stages
            .last()
            .inspect(|stage| preview(page, view, told, (endless, stage), false));
    }
    page.button(research, Some(icon::RESEARCH), "Research", Action::Open(Screen::Research));
    paging.add_bar(page, layout.whole(), cut_left(&mut frame.foot, PAGES));
    stars(page, view, cut_left(&mut frame.foot, 100.0), told);
    let turn = if profile.stars.is_empty() {
        Action::Nothing
    } else {
        Action::Turn(List::Use, usize::from(!twisted))
    };
    for (name, label, width, action) in [
        ("challenge", if twisted { "Stages" } else { "Challenges" }, 190.0, turn),
        ("bestiary", "Bestiary", 164.0, Action::Open(Screen::Bestiary)),
    ] {
        let at = cut_left(&mut frame.head, layout.pick(width, 64.0));
        page.button_with(at, Some(file_icon(name)), layout.pick(label, ""), action);
    }
    frame.close(page);
}

fn road(page: &mut Page, view: &View, shown: &MapPage, [area, told]: [Place; 2], twisted: bool) {
    page.panel(area);
    let (size, count) = (Point::from(Land::MAP_SIZE), shown.stages.len() as f32);
    let whole =
        shown.land.map_or(area, |land| page.picture(area.inflate(-5.0, -5.0), land.map(), size));
    for (index, number) in shown.stages.clone().enumerate() {
        let stop = shown.land.map_or(Point::new((index as f32 + 0.5) / count, 0.5), |land| {
            Point::from(land.stops()[index]).component_div(&size)
        });
        let (middle, side) =
            (whole.position + stop.component_mul(&whole.size), page.layout.pick(60.0, BUTTON));
        let stage = &view.campaign.stages[number as usize - 1];
        stop_button(
            page,
            view,
            place(middle.x - side / 2.0, middle.y - side / 2.0, side, side),
            (number, stage),
            twisted,
        );
        if page.tells() {
            preview(page, view, told, (number, stage), twisted);
        }
    }
}

fn stop_button(
    page: &mut Page,
    view: &View,
    at: Place,
    (number, stage): (u32, &Stage),
    twisted: bool,
) {
    let (profile, next) = (view.profile, view.profile.next_stage());
    let action = match twisted {
        true if number < next && view.campaign.world().challenge(number).is_some() => {
            Action::Challenge(number)
        }
        false if number <= next => view.way_to(number),
        _ => Action::Nothing,
    };
    let is_open = action != Action::Nothing;
    if number == next && !twisted {
        let beat = (page.seconds * 0.8).fract();
        page.marks.push(Mark::Ring {
            centre: at.center(),
            radius: at.w() * (0.6 + 0.5 * beat),
            color: faded(GOLD, 1.0 - beat),
        });
    }
    page.tab(at, "", action, number == next && !twisted);
    page.text(at, number.to_string(), bold(at.h() * 0.47, if is_open { INK } else { MUTED }));
    let side = at.w() * 0.4;
    let slot = |index: f32| {
        inside(at, at.w() / 2.0 + (index - 0.5) * side * 0.9, at.h() - side * 0.45, side, side)
    };
    let has_met_it = profile.challenges.contains(&number);
    match profile.stars.get(number as usize - 1) {
        Some(_) if twisted => {
            page.icon(slot(0.0), if has_met_it { icon::STAR } else { icon::NO_STAR })
        }
        Some(&won) => (0..3).for_each(|index| {
            page.icon(
                slot(f32::from(index) - 1.0),
                if index < won { icon::STAR } else { icon::NO_STAR },
            )
        }),
        None if number > next => page.icon_if(slot(0.0), icon::LOCK, false),
        None => {}
    }
    let badge = |x| inside(at, x, -side * 0.55, side * 1.25, side * 1.25);
    if stage.boss {
        page.icon(badge(at.w() - side * 0.75), icon::SKULL);
    }
    if has_met_it {
        page.icon(badge(-side * 0.5), file_icon("challenge"));
    }
}

/// The count of them, which tells what they open.
fn stars(page: &mut Page, view: &View, at: Place, told: Place) {
    let stars = view.profile.all_stars();
    page.card(at, Action::Nothing);
    page.icon(inside(at, 8.0, 10.0, 32.0, 32.0), icon::STAR);
    page.text(inside(at, 38.0, 0.0, at.w() - 44.0, at.h()), stars.to_string(), bold(22.0, GOLD));
    if page.tells() {
        let closed = view.campaign.research().iter().filter(|card| card.stars > stars);
        let next = closed.min_by_key(|card| card.stars);
        let next = next.map(|card| format!(" At {} you can research {}.", card.stars, card.name));
        let text = format!(
            "A stage gives up to three stars, and its challenge one more.{}",
            next.unwrap_or_default()
        );
        page.text(told.inflate(-24.0, -8.0), text, plain(page.layout.pick(22.0, 17.0), INK));
    }
}

fn preview(page: &mut Page, view: &View, at: Place, (number, stage): (u32, &Stage), twisted: bool) {
    let [title_size, size, top, pitch] =
        page.layout.pick([28.0, 19.0, 14.0, 28.0], [21.0, 15.0, 7.0, 22.0]);
    let (campaign, profile) = (view.campaign, view.profile);
    let mut words = at.inflate(-20.0, 0.0);
    let monsters = stage.monsters();
    let shelf = cut_right(&mut words, at.w() * page.layout.pick(0.5, 0.42));
    let side = (shelf.w() / monsters.len().max(1) as f32).min(at.h() - 16.0);
    for (index, name) in (1..).zip(monsters.iter().rev()) {
        let picture =
            inside(shelf, shelf.w() - side * index as f32, (at.h() - side) / 2.0, side, side);
        // Those of a stage that is not open are shadows.
        let tint = if number <= profile.next_stage() {
            Color::WHITE
        } else {
            Color::from_rgba(0, 0, 0, 200)
        };
        page.marks.push(Mark::Icon {
            place: scaled(picture, 1.15),
            icon: Icon::Monster((*name).to_owned()),
            tint,
        });
    }

    let line = |y, height| inside(words, 0.0, y, words.w(), height);
    let first = top + title_size + 10.0;
    page.text(
        line(top, title_size + 8.0),
        campaign.stage_title(number),
        bold(title_size, GOLD).left(),
    );
    let twist = campaign.world().challenge(number).filter(|_| twisted);
    let prize = match profile.runs.get(&RunKind::Endless) {
        _ if let Some(twist) = twist => format!("{}: {}", twist.name, twist.text),
        _ if number < campaign.endless() => format!("{} gold for a victory", stage.gold),
        Some(run) => format!("Your run is at wave {}", u64::from(run.start.wave) + 1),
        None if profile.best_score > 0 => format!("Your best is {} slain", profile.best_score),
        None => "Wave after wave, with a boon after each".to_owned(),
    };
    page.text(line(first, pitch), prize, plain(size, INK).left());
    let weather = campaign.weather(&Start { stage: number, ..Start::default() });
    match tap_again(page, view, "fight") {
        Some(advice) => page.text(line(first + pitch, pitch), advice, bold(size, GOOD).left()),
        None => {
            let note = weather.and_then(|weather| weather.text.clone()).unwrap_or_default();
            page.text(line(first + pitch, pitch), note, plain(size, MANA).left())
        }
    }
}
