//! What lies over a battle, or over the practice range.

use super::{
    Desk, map, menus,
    page::*,
    session::{Action, Purpose, Screen},
};
use crate::{
    battle::{Battle, School},
    kit::{PIXELS_PER_UNIT, Point, engine::*, to_pixels},
    simulate::TICK_SECONDS,
};

const HINT_SECONDS: f32 = 9.0;
const BANNER_SECONDS: f32 = 2.2;
const SPELL_COLORS: [Color; 3] =
    [Color::opaque(200, 190, 255), Color::opaque(255, 150, 60), Color::opaque(150, 220, 255)];

impl Desk<'_, '_, '_> {
    pub fn hud(&self, page: &mut Page) {
        if let (Some(graph), Some(battle), Some(fight)) =
            (self.graph(), self.battle(), &self.session.fight)
        {
            let watching = matches!(fight.purpose, Purpose::Replay(..));
            if !watching {
                self.marks_on_the_field(page, graph, battle);
            }
            gauges(page, battle);
            self.progress(page, graph, battle, fight.start.stage);
            spells(page, graph, battle, self.session.in_hand.map(|(school, _)| school));
            menus::purse(
                page,
                place(1010.0, 12.0, 132.0, 46.0),
                battle.tally().gold.round() as u32,
            );
            match watching {
                true => {
                    page.text(place(1010.0, 668.0, 250.0, 40.0), "REPLAY", bold(24.0, GOLD).right())
                }
                false => self.hint(page, battle, fight.start.stage),
            }
        } else {
            self.reticle(page);
        }
        page.button(
            place(1152.0, 12.0, 56.0, 46.0),
            None,
            format!("{}×", self.session.speed()),
            Action::Speed,
        );
        page.card(place(1216.0, 12.0, 52.0, 46.0), Action::Open(Screen::Paused));
        page.icon(place(1228.0, 21.0, 28.0, 28.0), icon::PAUSE);
    }

    fn reticle(&self, page: &mut Page) {
        page.marks.push(Mark::Ring {
            centre: self.session.cursor.into(),
            radius: 9.0,
            color: INK.with_new_alpha(210),
        });
    }

    /// The reticle, the area of the spell in hand, and the way that lightning would go.
    fn marks_on_the_field(&self, page: &mut Page, graph: &Graph, battle: &Battle) {
        self.reticle(page);
        let in_hand = self.session.in_hand.map(|(school, _)| school);
        let shown =
            in_hand.or(battle.can_cast(graph, School::Lightning).then_some(School::Lightning));
        let Some((school, (_, radius))) =
            shown.and_then(|school| Some((school, battle.spell(graph, school)?)))
        else {
            return;
        };
        let color =
            SPELL_COLORS[school as usize].with_new_alpha(if in_hand.is_some() { 235 } else { 70 });
        page.marks.push(Mark::Ring {
            centre: self.session.cursor.into(),
            radius: radius * PIXELS_PER_UNIT,
            color,
        });
        if school == School::Lightning {
            let lines = battle
                .conduction_from(self.cursor())
                .map(|ends| ends.map(|end| Point::from(to_pixels(end))));
            page.marks.extend(
                lines.filter(|[from, to]| from != to).map(|ends| Mark::Line { ends, color }),
            );
        }
    }

    fn progress(&self, page: &mut Page, graph: &Graph, battle: &Battle, stage: u32) {
        let Some(plan) = battle.plan() else { return };
        let ((wave, since), waves) =
            (battle.wave(), plan.endless_growth.is_none().then_some(plan.waves.len() as u32));
        let count = waves
            .map_or(format!("Wave {wave}   ·   {} slain", battle.tally().kills), |waves| {
                format!("Wave {wave} of {waves}")
            });
        page.text(centred(8.0, 500.0, 28.0), self.stage_title(stage), bold(20.0, INK));
        if wave > 0 {
            page.text(centred(34.0, 500.0, 24.0), &count, plain(17.0, INK));
        }
        if let Some((node, health, winding_up)) = battle.boss() {
            let (at, name) = (
                centred(66.0, 560.0, 26.0),
                graph.try_get_node(node).map_or("", |node| node.name()),
            );
            page.bar(at, health, BAD);
            page.text(
                at,
                if winding_up {
                    format!("{name} winds up: strike it or freeze it!")
                } else {
                    name.to_owned()
                },
                bold(16.0, INK),
            );
        }
        let (banner, age) = match wave {
            0 => (
                map::weather_note(plan.weather).unwrap_or("Hold the wall").to_owned(),
                battle.ticks() as f32 * TICK_SECONDS,
            ),
            _ if Some(wave) == waves => ("Last wave".to_owned(), since),
            _ => (format!("Wave {wave}"), since),
        };
        if age < BANNER_SECONDS {
            let opacity = (age.min(BANNER_SECONDS - age) / 0.35).min(1.0);
            page.text(
                centred(165.0, 1100.0, 64.0),
                banner,
                bold(
                    if wave == 0 { 36.0 } else { 52.0 },
                    GOLD.with_new_alpha((opacity * 255.0) as u8),
                ),
            );
        }
    }

    fn hint(&self, page: &mut Page, battle: &Battle, stage: u32) {
        let turn = (battle.ticks() as f32 * TICK_SECONDS / HINT_SECONDS) as usize;
        let hint = self.campaign.stage(stage).ok().and_then(|stage| stage.hints.get(turn));
        if let Some(hint) = hint.filter(|_| !self.store.profile.preferences.hide_hints) {
            let at = place(410.0, 654.0, 856.0, 54.0);
            page.panel(at);
            page.text(inside(at, 14.0, 0.0, at.w() - 28.0, at.h()), hint, plain(19.0, INK));
        }
    }
}

fn gauges(page: &mut Page, battle: &Battle) {
    let (wall, full) = battle.wall();
    let wall_color = if wall < full * 0.3 { BAD } else { GOOD };
    for (y, picture, (value, limit), color) in [
        (12.0, icon::WALL, (wall.ceil(), full), wall_color),
        (44.0, icon::MANA, (battle.mana().floor(), *battle.mana_limit), MANA),
    ] {
        let at = place(46.0, y, 230.0, 26.0);
        page.bar(at, value / limit, color);
        page.text(at, format!("{value} / {limit}"), bold(16.0, INK));
        page.icon(place(10.0, y - 3.0, 32.0, 32.0), picture);
    }
}

fn spells(page: &mut Page, graph: &Graph, battle: &Battle, in_hand: Option<School>) {
    for (index, school) in (0u8..).zip(School::ALL) {
        let (at, spell) = (
            place(164.0 + f32::from(index) * 78.0, 640.0, 70.0, 70.0),
            battle.spell(graph, school),
        );
        let ready = battle.can_cast(graph, school);
        page.card(at, if ready { Action::PickUp(school) } else { Action::Nothing });
        let Some((spell, _)) = spell else {
            page.icon_if(inside(at, 19.0, 19.0, 32.0, 32.0), icon::LOCK, false);
            continue;
        };
        // It fills as the later of its cooldown and its mana comes.
        let charge = (1.0 - battle.cooldown(school) / *spell.cooldown_seconds)
            .min(battle.mana() / *spell.mana)
            .clamp(0.0, 1.0)
            * 62.0;
        let color = SPELL_COLORS[school as usize].with_new_alpha(if in_hand == Some(school) {
            190
        } else {
            60
        });
        page.fill(inside(at, 4.0, 66.0 - charge, 62.0, charge), color, 7.0);
        page.icon_if(inside(at, 9.0, 9.0, 52.0, 52.0), index, ready);
        page.text(
            inside(at, 7.0, 3.0, 20.0, 20.0),
            (index + 1).to_string(),
            bold(16.0, INK).left(),
        );
        page.text(
            inside(at, 24.0, 48.0, 40.0, 20.0),
            spell.mana.to_string(),
            bold(15.0, MANA.lerp(Color::WHITE, 0.4)).right(),
        );
    }
}
