//! The campaign's ending: its story, its credits, and then what there is still to play.

use super::file_icon;
use crate::{
    kit::engine::faded,
    screens::{Action, List, Screen, view::View, widgets::*},
};

const DAWN_SECONDS: f32 = 2.5;
/// Each line of the story, and each credit, is shown for this long.
const LINE_SECONDS: f32 = 6.0;
const CREDIT_SECONDS: f32 = 3.0;

pub fn finale(page: &mut Page, view: &View) {
    let (layout, Some(finale)) = (page.layout, view.campaign.world().finale()) else { return };
    page.marks.push(Mark::Shade(NIGHT));
    page.picture(layout.whole(), finale.picture(), FIELD.size);
    page.marks.push(Mark::Shade(faded(NIGHT, 1.0 - page.seconds / DAWN_SECONDS)));
    let words =
        place(layout.size.x * 0.4, layout.size.y * 0.16, layout.size.x * 0.54, layout.size.y * 0.3);
    let story = finale.story.iter().map(|line| (LINE_SECONDS, "", line));
    let credits = finale.credits.iter().map(|[heading, line]| (CREDIT_SECONDS, &**heading, line));
    let mut age = page.seconds - DAWN_SECONDS * 0.6;
    let showing = story.chain(credits).find(|&(seconds, ..)| {
        let is_shown = age < seconds;
        age -= if is_shown { 0.0 } else { seconds };
        is_shown
    });
    match showing.filter(|_| view.menu.page_of(List::Use) == 0) {
        Some((seconds, heading, line)) => {
            let (skip, corner) = (Action::Turn(List::Use, 1), layout.size);
            page.button(
                place(corner.x - 140.0, corner.y - 64.0, 128.0, BUTTON),
                None,
                "Skip",
                skip.clone(),
            );
            page.back = Some(skip);
            page.marks
                .push(Mark::Ease { opacity: ease(age.min(seconds - age) / 0.7), drop: -4.0 * age });
            page.skin(words, Piece::Trough, faded(INK, 0.7));
            let (size, inner) = (layout.pick(28.0, 19.0), words.inflate(-24.0, -10.0));
            let high = if heading.is_empty() { 0.0 } else { inner.h() * 0.45 };
            page.text(
                inside(inner, 0.0, 0.0, inner.w(), high + size),
                heading,
                bold(size * 1.2, GOLD),
            );
            page.text(
                inside(inner, 0.0, high * 0.7, inner.w(), inner.h() - high * 0.7),
                line,
                plain(size, INK),
            );
            page.end_easing();
        }
        None => what_comes_next(page, view, words),
    }
}

fn what_comes_next(page: &mut Page, view: &View, words: Place) {
    let (size, top) = page.layout.pick((38.0, words.y()), (26.0, 16.0));
    page.ribbon(place(words.x(), top, words.w(), size * 2.5), "The storm is over", size);
    let way_out = Action::Open(Screen::Map);
    let ways = [
        (icon::PLAY.into(), "Storm runs", Action::Open(Screen::Storm)),
        (icon::ENDLESS.into(), "Endless play", Action::Fight(view.campaign.endless())),
        (file_icon("challenge"), "Challenges, on the map", way_out.clone()),
        (icon::STAR.into(), "This battle's result", Action::Open(Screen::Ended)),
    ];
    for (index, (icon, label, action)) in (0u8..).zip(ways) {
        let y = top + size * 3.0 + f32::from(index) * 62.0;
        page.button_with(
            place(words.center().x - 180.0, y, 360.0, BUTTON),
            Some(icon),
            label,
            action,
        );
    }
    page.back = Some(way_out);
}
