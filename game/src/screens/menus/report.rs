//! An end screen's charts: damage by source, and what hurt the wall.

use crate::{
    campaign::{Report, capitalised},
    kit::engine::faded,
    screens::{view::View, widgets::*},
};

/// Such as "950", "12.4k" or "3.1M".
pub fn short(number: f64) -> String {
    match number {
        ..1e4 => format!("{:.0}", number.ceil()),
        ..1e6 => format!("{:.1}k", number / 1e3),
        ..1e9 => format!("{:.1}M", number / 1e6),
        _ => format!("{number:.1e}"),
    }
}

/// Draws a heading, and gives each row that fits: its place, id and total, and its share of the
/// largest. The last has no id if it stands for several.
fn rows<'a>(
    page: &mut Page,
    area: Place,
    heading: &str,
    totals: Vec<(&'a str, f64)>,
) -> Vec<(Place, Option<&'a str>, f64, f32)> {
    let pitch = page.layout.pick(31.0, 25.0);
    page.text(
        inside(area, 0.0, 0.0, area.w(), pitch - 4.0),
        heading.to_uppercase(),
        bold(15.0, MUTED).left(),
    );
    let room = ((area.h() / pitch) as usize).max(2) - 1;
    let named = if totals.len() > room { room - 1 } else { room };
    let rest: f64 = totals.iter().skip(named).map(|(_, total)| total).sum();
    let named = totals.into_iter().take(named).map(|(id, total)| (Some(id), total));
    let rows: Vec<_> = named.chain((rest > 0.0).then_some((None, rest))).collect();
    let (largest, grown) =
        (rows.iter().map(|row| row.1).fold(1e-9, f64::max), ease(page.seconds / 0.8));
    let row = |(index, (id, total)): (usize, (_, f64))| {
        let at = inside(area, 0.0, (index + 1) as f32 * pitch, area.w(), pitch - 2.0);
        (at, id, total, (total / largest) as f32 * grown)
    };
    rows.into_iter().enumerate().map(row).collect()
}

fn label(page: &mut Page, bar: Place, name: String, total: f64) {
    let (size, words) = (page.layout.pick(17.0, 14.5), bar.inflate(-9.0, 0.0));
    page.text(words, name, bold(size, INK).left());
    page.text(words, short(total), plain(size, INK).right());
}

pub fn damage(page: &mut Page, view: &View, report: &Report, area: Place) {
    for (mut at, id, total, share) in
        rows(page, area, "Your damage", Report::ranked(&report.damage))
    {
        let (name, icon, color) =
            id.map_or(("All else".to_owned(), None, None), |id| view.campaign.source_title(id));
        let side = at.h();
        let square = cut_left(&mut at, side);
        icon.into_iter().for_each(|icon| page.icon(square, icon));
        page.bar(at, share, faded(color.unwrap_or(MUTED), 0.5));
        label(page, at, name, total);
    }
    if report.damage.is_empty() {
        page.text(area, "No monster was hurt.", plain(18.0, MUTED));
    }
}

pub fn harm(page: &mut Page, report: &Report, has_fallen: bool, area: Place) {
    let heading = if has_fallen { "What broke the wall" } else { "What hurt the wall" };
    for (at, id, total, share) in rows(page, area, heading, Report::ranked(&report.harm)) {
        let is_last = has_fallen && id.is_some() && id == report.last_blow.as_deref();
        page.bar(at, share, BLOOD);
        let name = id.map_or("All else".to_owned(), capitalised);
        label(page, at, if is_last { name + ", the last blow" } else { name }, total);
    }
    if report.harm.is_empty() {
        page.text(
            inside(area, 0.0, 30.0, area.w(), 30.0),
            "Nothing touched it.",
            plain(18.0, GOOD).left(),
        );
    }
}
