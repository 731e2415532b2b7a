//! The spells' icons, and what a spell would reach.

use crate::{
    battle::{Battle, EffectKind},
    kit::{PIXELS_PER_UNIT, Point, from_pixels, to_pixels},
    screens::{Action, view::View, widgets::*},
};

const SIDE: f32 = 70.0;

/// The circle of the spell in hand, or faintly of the first, and the way that lightning would go.
pub fn reach(page: &mut Page, view: &View, battle: &Battle) {
    let (in_hand, pixel, layout) =
        (view.controls.in_hand, view.controls.spell_pixel(), page.layout);
    let shown = in_hand.unwrap_or_default();
    let status = battle.spell(shown).filter(|status| status.ready || in_hand.is_some());
    let (Some(status), Some(spell), Some(plan)) =
        (status, view.campaign.spells().get(shown), battle.plan())
    else {
        return;
    };
    let color = spell.color().with_new_alpha(if in_hand.is_some() { 235 } else { 70 });
    page.marks.push(Mark::Ring {
        centre: layout.to_page(pixel),
        radius: status.radius * PIXELS_PER_UNIT / layout.zoom(),
        color,
    });
    if plan.spells[shown].effects.iter().any(|effect| effect.kind == EffectKind::Lightning) {
        let lines = battle
            .conduction_from(from_pixels(pixel.x, pixel.y))
            .map(|ends| ends.map(|end| layout.to_page(Point::from(to_pixels(end)))));
        page.marks
            .extend(lines.filter(|[from, to]| from != to).map(|ends| Mark::Line { ends, color }));
    }
}

/// Gives the x from which the bottom of the field is free.
pub fn bar(page: &mut Page, view: &View, battle: &Battle) -> f32 {
    let (spells, corner, left) =
        (view.campaign.spells(), page.layout.size, page.layout.pick(164.0, 12.0));
    let pitch = ((corner.x - left) / spells.len().max(1) as f32).min(SIDE + GAP);
    for (index, spell) in spells.iter().enumerate() {
        let (at, status) =
            (place(left + index as f32 * pitch, corner.y - 80.0, SIDE, SIDE), battle.spell(index));
        page.card(
            at,
            if status.is_some_and(|status| status.ready) {
                Action::PickUp(index)
            } else {
                Action::Nothing
            },
        );
        let Some(status) = status else {
            page.icon_if(inside(at, 19.0, 19.0, 32.0, 32.0), icon::LOCK, false);
            continue;
        };
        let (charge, in_hand) = (status.charge * 57.0, view.controls.in_hand == Some(index));
        page.skin(
            inside(at, 6.0, 63.0 - charge, 58.0, charge),
            Piece::Fill,
            spell.color().with_new_alpha(if in_hand { 190 } else { 60 }),
        );
        page.icon_if(inside(at, 9.0, 9.0, 52.0, 52.0), spell.icon().clone(), status.ready);
        let (key, mana) =
            (view.names().spell(index).unwrap_or_default(), format!("{:.0}", status.mana.ceil()));
        let [key_width, mana_width] =
            [&key, &mana].map(|text| (14.0 + 9.5 * text.len() as f32).min(74.0));
        for (badge, text, color) in [
            (inside(at, -2.0, -6.0, key_width, 24.0), key, INK),
            (inside(at, 72.0 - mana_width, 51.0, mana_width, 24.0), mana, MANA),
        ]
        .into_iter()
        .filter(|(_, text, _)| !text.is_empty())
        {
            page.plate(badge);
            page.text(badge.inflate(-4.0, 0.0), text, bold(15.0, color));
        }
    }
    left + spells.len() as f32 * pitch + 12.0
}
