//! A boss's entrance, its bar, and what it is winding up.

use crate::{
    battle::{Battle, Outcome},
    kit::engine::*,
    screens::widgets::*,
};

/// Its name is shown large between these ages, in seconds.
const ENTRANCE: [f32; 2] = [0.3, 3.8];

/// Says whether it is making its entrance.
pub fn bar(page: &mut Page, graph: &Graph, battle: &Battle) -> bool {
    let bosses = battle.crowd().filter(|(enemy, ..)| enemy.traits.boss && enemy.is_alive());
    // Of several, the one that is winding up, or else the first.
    let Some((boss, kind, node)) = bosses.min_by_key(|(enemy, ..)| enemy.wind_up.warning == 0.0)
    else {
        return false;
    };
    let (layout, monster, age) = (page.layout, &kind.monster, boss.age as f32);
    let name = graph.try_get_node(node).map_or("", |node| node.name());
    let at = layout.centred(72.0, layout.pick(600.0, 460.0), 32.0);
    page.bar(
        at,
        (boss.health / boss.full_health).min(age / ENTRANCE[1] * 2.0),
        if boss.is_proof() { WARDED } else { BLOOD },
    );
    for phase in 1..*monster.phases {
        let x = 4.0 + (at.w() - 8.0) * phase as f32 / *monster.phases as f32;
        page.skin(inside(at, x - 1.5, 4.0, 3.0, at.h() - 8.0), Piece::Fill, NIGHT);
    }
    page.icon(inside(at, -30.0, -10.0, 50.0, 50.0), icon::SKULL);
    page.text(at, name, bold(17.0, INK));

    let opacity = ease((age - ENTRANCE[0]).min(ENTRANCE[1] - age) / 0.4);
    let cry = &*monster.special(boss.wind_up.turn).cry;
    let cry = match () {
        _ if boss.wind_up.warning > 0.0 && cry.is_empty() => "It winds up: strike it or freeze it!",
        _ if boss.wind_up.warning > 0.0 => cry,
        _ if boss.is_proof() => "Only lightning through an arrow lays it bare",
        _ => "",
    };
    if opacity > 0.0 && battle.outcome() == Outcome::Running {
        let (top, size) = layout.pick((128.0, 46.0), (112.0, 32.0));
        page.marks.push(Mark::Ease { opacity, drop: 24.0 * (1.0 - opacity) });
        page.ribbon(layout.centred(top, size * 15.0, size * 2.3), name, size);
        page.text(
            layout.centred(top + size * 2.2, 760.0, size * 0.8),
            &*monster.title,
            bold(size * 0.52, GOLD),
        );
        page.end_easing();
    } else if !cry.is_empty() {
        let at = layout.centred(108.0, 40.0 + cry.chars().count() as f32 * 9.6, 34.0);
        page.plate(at);
        page.text(at, cry, bold(18.0, if boss.wind_up.warning > 0.0 { BAD } else { MANA }));
    }
    age < ENTRANCE[1]
}

/// Of the bar of one that nothing can hurt now.
const WARDED: Color = Color::opaque(92, 74, 170);
