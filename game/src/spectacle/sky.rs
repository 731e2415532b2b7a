//! The backdrop's layers, far-off lightning, and what falls or blows across the field.

use super::sprites::*;
use crate::{
    battle::{self, Assets, Event},
    kit::{
        FIELD_SIZE, Point, Shot,
        chance::{self, between},
        direction,
        engine::*,
    },
};

/// Widths of the field a second.
const CLOUD_SPEED: f32 = 0.011;
const MIST_SPEED: f32 = 0.02;
const BOLT_FRAMES: f32 = 5.0;
const BOLT_SECONDS: f32 = 0.7;
/// Its thunder comes this long after it.
const THUNDER_SECONDS: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Layers {
    pub land: Handle<Node>,
    pub clouds: Handle<Node>,
    pub mist: Handle<Node>,
    pub bolt: Handle<Node>,
}

#[derive(Default, Visit)]
pub struct Sky {
    seconds: f64,
    /// Seconds since the last far bolt, and from it to the next; zero before the first.
    since_bolt: f32,
    between_bolts: f32,
}

impl Sky {
    /// Gives any thunder.
    pub fn draw(
        &mut self,
        graph: &mut Graph,
        layers: Layers,
        assets: &Assets,
        sprites: &mut Sprites,
    ) -> Option<Event> {
        if self.between_bolts == 0.0 {
            (self.since_bolt, self.between_bolts) = (THUNDER_SECONDS, 3.0);
        }
        // In each frame, because a live edit of the scene puts its own backdrop back.
        if let Some((land, backdrop)) = picture(graph, layers.land).zip(assets.backdrop.as_ref()) {
            set_texture(land, backdrop);
        }
        self.seconds += f64::from(sprites.seconds);
        let wind = if assets.sky == battle::Sky::Gale { 4.0 } else { 1.0 };
        for (layer, speed) in [(layers.clouds, CLOUD_SPEED), (layers.mist, MIST_SPEED)] {
            let drift = (self.seconds * f64::from(speed * wind)).fract() as f32;
            if let Some(layer) = picture(graph, layer) {
                show_cell(layer, drift, None);
            }
        }
        draw_weather(assets.sky, (self.seconds % 600.0) as f32, sprites);
        self.draw_bolt(graph, layers.bolt, sprites)
    }

    fn draw_bolt(
        &mut self,
        graph: &mut Graph,
        node: Handle<Node>,
        sprites: &mut Sprites,
    ) -> Option<Event> {
        let (bolt, before) = (picture(graph, node)?, self.since_bolt);
        let mut position = **bolt.local_transform().position();
        self.since_bolt += sprites.seconds;
        if self.since_bolt > self.between_bolts {
            (self.since_bolt, self.between_bolts) = (0.0, sprites.between(3.0, 9.0));
            show_cell(bolt, sprites.between(0.0, BOLT_FRAMES).floor(), None);
        } else if before < THUNDER_SECONDS && self.since_bolt >= THUNDER_SECONDS {
            // A node is drawn where it was a tick ago, so it moves while it is dark.
            let heard = position.xy();
            position.x = sprites.between(-0.42, 0.3) * FIELD_SIZE.x;
            bolt.local_transform_mut().set_position(position);
            bolt.set_color(Color::TRANSPARENT);
            return Some(Event::Thunder(heard));
        }
        let left = (1.0 - self.since_bolt / BOLT_SECONDS).max(0.0);
        bolt.set_color(faded(
            Color::WHITE,
            if sprites.options.flashes { left * left } else { 0.0 },
        ));
        None
    }
}

/// Drifting embers, rain, wind or rising sparks: each runs on a loop of its own across the field.
fn draw_weather(weather: battle::Sky, seconds: f32, sprites: &mut Sprites) {
    let (count, frame, (degrees, speed), stretch, tint) = match weather {
        battle::Sky::Calm => (26, frame::GLOW, (165.0, 0.45), [0.13, 0.11], faded(GOLD, 0.5)),
        battle::Sky::Rain => (150, frame::SPARK, (-105.0, 11.0), [0.42, 0.12], faded(FROST, 0.16)),
        battle::Sky::Gale => {
            (50, frame::SPARK, (184.0, 13.0), [1.3, 0.13], faded(Color::WHITE, 0.07))
        }
        battle::Sky::Surge => (60, frame::STAR, (97.0, 0.7), [0.15, 0.15], faded(STORM, 0.7)),
    };
    let (mut chance, velocity) = (chance::stream(0, b"rain", 0, 0), direction(degrees) * speed);
    sprites.lights.extend((0..count).map(|_| {
        let (start, nearness) = (
            FIELD_SIZE.map(|side| between(&mut chance, 0.0, side)),
            between(&mut chance, 0.55, 1.0),
        );
        let position =
            (start + velocity * seconds * nearness).zip_map(&FIELD_SIZE, libm::remainderf);
        Shot {
            velocity,
            stretch: Point::from(stretch) * nearness,
            ..sprite(frame, position, 0.0, tint)
        }
    }));
}
