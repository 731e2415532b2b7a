//! The particles with which each event is answered.

use super::{
    particles::{ONE, Particles, Spray},
    sprites::*,
};
use crate::{
    battle::{Blow, EffectKind, Event},
    kit::{Point, engine::*},
};

const SPARKS: Spray = Spray {
    frame: frame::SPARK,
    shine: true,
    pointed: true,
    speed: 3.5,
    gravity: 5.0,
    size: [0.3, 0.08],
    seconds: 0.28,
    ..ONE
};
const STAR: Spray =
    Spray { frame: frame::STAR, shine: true, size: [0.42, 0.12], seconds: 0.14, ..ONE };
pub const DUST: Spray = Spray {
    color: Color::from_rgba(120, 105, 135, 110),
    speed: 0.6,
    rise: 0.25,
    seconds: 0.55,
    ..ONE
};
const DEBRIS: Spray = Spray {
    frame: frame::STONE,
    color: Color::opaque(135, 120, 160),
    pointed: true,
    speed: 1.6,
    rise: 2.0,
    gravity: 9.0,
    size: [0.16, 0.1],
    seconds: 0.6,
    ..ONE
};
pub const FLAME: Spray =
    Spray { frame: frame::FLAMES[0], rise: 0.45, size: [0.55, 0.22], seconds: 0.6, ..ONE };

fn wave(radius: f32, color: Color) -> Spray {
    Spray {
        frame: frame::SHOCK_WAVE,
        color,
        shine: true,
        size: [radius * 0.6, radius * RING_SIZE],
        seconds: 0.45,
        ..ONE
    }
}

pub fn answer(event: Event, particles: &mut Particles, sprites: &mut Sprites) {
    let mut add = |centre, sprays: &[Spray]| {
        sprays.iter().for_each(|&spray| particles.spray(centre, spray, sprites))
    };
    match event {
        Event::Hit { point, blow, .. } => add(point, &hit(blow)),
        Event::Landed(point) => add(point, &[Spray { size: [0.08, 0.22], ..DUST }]),
        Event::Death { centre, radius, boss, .. } => {
            let (count, size) = (1 + (radius * 7.0) as u32, [0.15, 0.3 + radius * 0.5]);
            add(
                centre - Point::y() * radius * 0.6,
                &[Spray { count, size, radius: radius * 0.7, ..DUST }],
            );
            if boss {
                add(
                    centre,
                    &[
                        wave(radius * 4.0, faded(GOLD, 0.2)),
                        Spray {
                            count: 50,
                            color: GOLD,
                            speed: 8.0,
                            size: [0.7, 0.1],
                            seconds: 1.0,
                            ..SPARKS
                        },
                        Spray {
                            count: 22,
                            radius,
                            speed: 3.5,
                            size: [0.3, 0.2],
                            seconds: 1.0,
                            ..DEBRIS
                        },
                        Spray {
                            count: 18,
                            radius,
                            speed: 1.2,
                            size: [0.5, 1.4],
                            seconds: 1.8,
                            ..DUST
                        },
                    ],
                );
            }
        }
        Event::WallHit { point, .. } => add(
            point,
            &[
                Spray { count: 2, ..DUST },
                Spray { count: 3, ..DEBRIS },
                Spray { color: EMBER, ..STAR },
            ],
        ),
        Event::Burst { kind, centre, radius, cast } => {
            // One that is not a spell's may come with every arrow, so it is slighter.
            let is_slight = !cast && kind != EffectKind::Heal;
            let slight = |spray: Spray| Spray {
                count: spray.count.div_ceil(4),
                seconds: spray.seconds * 0.6,
                ..spray
            };
            add(
                centre,
                &burst(kind, radius)
                    .into_iter()
                    .map(|spray| if is_slight { slight(spray) } else { spray })
                    .collect::<Vec<_>>(),
            )
        }
        Event::ShotDown(point) => {
            add(point, &[wave(0.5, faded(Color::WHITE, 0.3)), Spray { count: 4, ..DEBRIS }])
        }
        Event::Staggered(point) => add(
            point,
            &[
                wave(1.8, faded(GOLD, 0.3)),
                Spray {
                    count: 26,
                    color: GOLD,
                    speed: 7.0,
                    size: [0.6, 0.1],
                    seconds: 0.6,
                    ..SPARKS
                },
            ],
        ),
        Event::Roar { centre, radius } => add(centre, &[wave(radius * 3.0, faded(DANGER, 0.25))]),
        _ => {}
    }
}

fn hit(blow: Blow) -> [Spray; 2] {
    let (count, color, size) = match blow {
        Blow::Plain => (2, Color::opaque(255, 215, 160), 0.36),
        Blow::Critical => (4, GOLD, 0.55),
        Blow::Blocked => (3, Color::opaque(190, 205, 255), 0.26),
        Blow::Shock => (1, STORM, 0.2),
    };
    [Spray { count, color, ..SPARKS }, Spray { color, size: [size, 0.12], ..STAR }]
}

fn burst(kind: EffectKind, radius: f32) -> Vec<Spray> {
    let count = (radius * radius * 8.0) as u32;
    let stain = Spray { shine: true, size: [radius * 1.6, radius * RING_SIZE], ..ONE };
    let motes = Spray { color: VENOM, radius, rise: 0.6, size: [0.05, 0.22], seconds: 0.8, ..ONE };
    match kind {
        EffectKind::Lightning => vec![
            wave(radius, faded(STORM, 0.25)),
            Spray {
                count: 22,
                color: STORM,
                speed: radius * 6.0,
                size: [0.5, 0.1],
                seconds: 0.45,
                ..SPARKS
            },
            Spray { count: 6, speed: 2.5, ..DEBRIS },
            Spray { count: 5, speed: 1.4, size: [0.3, 0.6], ..DUST },
        ],
        EffectKind::Burn => vec![
            wave(radius, faded(EMBER, 0.3)),
            Spray { frame: frame::BLOT, color: faded(EMBER, 0.05), ..stain },
            Spray {
                count: count / 2,
                radius: radius * 0.85,
                speed: 0.5,
                size: [0.85, 0.3],
                ..FLAME
            },
            Spray {
                count: 20,
                color: EMBER,
                speed: radius * 3.0,
                rise: 2.0,
                seconds: 0.7,
                ..SPARKS
            },
        ],
        EffectKind::Freeze => vec![
            wave(radius, faded(FROST, 0.25)),
            Spray { frame: frame::FROST, color: faded(FROST, 0.14), seconds: 1.5, ..stain },
            Spray {
                count,
                frame: frame::CRYSTALS,
                color: FROST,
                radius: radius * 0.9,
                size: [0.2, 0.55],
                seconds: 1.0,
                ..ONE
            },
            Spray {
                count: 16,
                frame: frame::SHARD,
                color: FROST,
                speed: radius * 2.5,
                size: [0.3, 0.15],
                ..DEBRIS
            },
        ],
        EffectKind::Damage => vec![
            wave(radius, faded(EMBER, 0.3)),
            Spray { frame: frame::GLOW, color: faded(EMBER, 0.3), seconds: 0.3, ..stain },
            Spray { count: 18, color: GOLD, speed: radius * 5.0, size: [0.45, 0.1], ..SPARKS },
            Spray {
                count: 12,
                radius: radius * 0.5,
                speed: radius * 2.0,
                size: [0.26, 0.16],
                ..DEBRIS
            },
            Spray {
                count: 8,
                radius: radius * 0.6,
                speed: radius,
                size: [0.3, 0.3 + radius * 0.4],
                ..DUST
            },
        ],
        EffectKind::Poison => {
            vec![wave(radius, faded(VENOM, 0.15)), Spray { count, frame: frame::BUBBLE, ..motes }]
        }
        EffectKind::Heal => {
            vec![wave(radius, faded(VENOM, 0.04)), Spray { count: 7, frame: frame::PLUS, ..motes }]
        }
        EffectKind::Plant => vec![Spray {
            count: 24,
            color: GOLD,
            radius,
            speed: 0.0,
            rise: -7.0,
            size: [0.7, 0.5],
            seconds: 0.15,
            ..SPARKS
        }],
        EffectKind::Slow | EffectKind::Flood => vec![wave(radius, faded(FROST, 0.12))],
        EffectKind::Push => vec![wave(radius, faded(Color::WHITE, 0.1))],
        _ => Vec::new(),
    }
}
