//! What lies over a battle, or over the practice range.

use super::{
    Desk, map, menus,
    page::*,
    session::{Action, Purpose, Screen},
};
use crate::{
    battle::{Battle, Outcome, School, Spectacle, TICK_SECONDS},
    campaign::{Control, Preferences},
    kit::{PIXELS_PER_UNIT, Point, engine::*, to_pixels},
};

/// The middle of the coin in the purse.
pub const PURSE: [f32; 2] = [1036.0, 35.0];
const HINT_SECONDS: f32 = 9.0;
const BANNER_SECONDS: f32 = 2.0;
/// These are dark enough for pale numbers to be read over them.
const HEALTH: Color = Color::opaque(36, 122, 58);
const BLOOD: Color = Color::opaque(186, 36, 44);
const WELL: Color = Color::opaque(40, 100, 205);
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
            spells(
                page,
                graph,
                battle,
                self.session.in_hand.map(|(school, _)| school),
                &self.store.profile.preferences,
            );
            menus::purse(
                page,
                place(PURSE[0] - 26.0, PURSE[1] - 23.0, 132.0, 46.0),
                (battle.tally().gold - Spectacle::gold_in_the_air(graph)).round() as u32,
            );
            match watching {
                true if self.brief.filmed => {}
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
        page.plate(centred(8.0, 380.0, 56.0));
        page.text(centred(12.0, 370.0, 26.0), self.stage_title(stage), bold(20.0, INK));
        page.text(
            centred(36.0, 370.0, 22.0),
            if wave > 0 { &count } else { "Get ready" },
            plain(16.0, MUTED),
        );
        if let Some((node, health, winding_up)) = battle.boss() {
            let (at, name) = (
                centred(72.0, 600.0, 32.0),
                graph.try_get_node(node).map_or("", |node| node.name()),
            );
            page.bar(at, health, BLOOD);
            page.icon(inside(at, -30.0, -10.0, 50.0, 50.0), icon::SKULL);
            match winding_up {
                true => page.text(
                    at,
                    format!("{name} winds up: strike it or freeze it!"),
                    bold(17.0, INK),
                ),
                false => page.text(at, name, bold(17.0, INK)),
            }
        }
        let (banner, age) = match wave {
            0 => (
                map::weather_note(plan.weather).unwrap_or("Hold the wall").to_owned(),
                battle.ticks() as f32 * TICK_SECONDS,
            ),
            _ if Some(wave) == waves => ("Last wave".to_owned(), since),
            _ => (format!("Wave {wave}"), since),
        };
        if age < BANNER_SECONDS && battle.outcome() == Outcome::Running {
            let opacity = ease(age.min(BANNER_SECONDS - age) / 0.35);
            page.marks.push(Mark::Ease { opacity, drop: -30.0 * (1.0 - opacity) });
            page.ribbon(centred(118.0, 220.0 + banner.len() as f32 * 14.0, 80.0), banner, 30.0);
            page.end_easing();
        }
    }

    fn hint(&self, page: &mut Page, battle: &Battle, stage: u32) {
        let turn = (battle.ticks() as f32 * TICK_SECONDS / HINT_SECONDS) as usize;
        let hint = self.campaign.stage(stage).ok().and_then(|stage| stage.hints.get(turn));
        if let Some(hint) = hint.filter(|_| !self.store.profile.preferences.hide_hints) {
            let at = place(410.0, 654.0, 856.0, 54.0);
            page.plate(at);
            page.icon(inside(at, 10.0, 9.0, 36.0, 36.0), icon::HINT);
            let hint = self.store.profile.preferences.name_keys(hint);
            page.text(inside(at, 54.0, 0.0, at.w() - 68.0, at.h()), hint, plain(19.0, INK).left());
        }
    }
}

fn gauges(page: &mut Page, battle: &Battle) {
    let (wall, full) = battle.wall();
    let wall_color = if wall < full * 0.3 { BLOOD } else { HEALTH };
    for (y, picture, (value, limit), color) in [
        (12.0, icon::WALL, (wall.ceil(), full), wall_color),
        (44.0, icon::MANA, (battle.mana().floor(), *battle.mana_limit), WELL),
    ] {
        let at = place(46.0, y, 230.0, 26.0);
        page.bar(at, value / limit, color);
        page.text(at, format!("{value} / {limit}"), bold(16.0, INK));
        page.icon(place(10.0, y - 3.0, 32.0, 32.0), picture);
    }
}

fn spells(
    page: &mut Page,
    graph: &Graph,
    battle: &Battle,
    in_hand: Option<School>,
    chosen: &Preferences,
) {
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
            * 57.0;
        let color = SPELL_COLORS[school as usize].with_new_alpha(if in_hand == Some(school) {
            190
        } else {
            60
        });
        page.skin(inside(at, 6.0, 63.0 - charge, 58.0, charge), Piece::Fill, color);
        page.icon_if(inside(at, 9.0, 9.0, 52.0, 52.0), index, ready);
        let key = chosen.key_name(Control::SPELLS[school as usize]);
        let width = (14.0 + 10.0 * key.len() as f32).min(74.0);
        for (badge, text, color) in [
            (inside(at, -2.0, -6.0, width, 24.0), key, INK),
            (inside(at, 40.0, 51.0, 32.0, 24.0), spell.mana.to_string(), MANA),
        ] {
            page.plate(badge);
            page.text(badge.inflate(-4.0, 0.0), text, bold(15.0, color));
        }
    }
}
