//! One frame's sprites, and the pictures and colours that they can have.

use super::Options;
use crate::kit::{
    Point, Shot,
    chance::{Chance, between},
    direction,
    engine::*,
};
use fyrox::{resource::texture::TextureResource, scene::dim2::rectangle::Rectangle};

/// Places in the effects' texture.
pub mod frame {
    pub const PUFF: u32 = 0;
    pub const RING: u32 = 1;
    pub const FLAMES: [u32; 3] = [2, 8, 9];
    pub const CRYSTALS: u32 = 3;
    pub const GLOW: u32 = 4;
    pub const SPARK: u32 = 5;
    pub const STAR: u32 = 6;
    pub const COIN: u32 = 7;
    pub const SHARD: u32 = 10;
    pub const STONE: u32 = 11;
    pub const BUBBLE: u32 = 12;
    pub const PLUS: u32 = 13;
    pub const BLOT: u32 = 14;
    pub const FROST: u32 = 15;
    pub const ZERO: u32 = 16;
    pub const ALARM: u32 = 26;
    pub const TRAIL: u32 = 27;
    pub const SOLID: u32 = 28;
    pub const ICE: u32 = 29;
    pub const SHOCK_WAVE: u32 = 30;
    pub const SNOWFLAKE: u32 = 31;
}

/// A ring's frame is this many times as wide as its radius.
pub const RING_SIZE: f32 = 128.0 / 60.0;

pub const DANGER: Color = Color::opaque(255, 70, 50);
pub const FROST: Color = Color::opaque(130, 205, 255);
pub const WATER: Color = Color::opaque(40, 110, 255);
pub const EMBER: Color = Color::opaque(255, 130, 30);
pub const STORM: Color = Color::opaque(170, 160, 255);
pub const GOLD: Color = Color::opaque(255, 205, 50);
pub const VENOM: Color = Color::opaque(120, 255, 110);

pub struct Sprites {
    /// These add light to the scene.
    pub lights: Vec<Shot>,
    /// These lie over it, in order.
    pub effects: Vec<Shot>,
    /// Since the last frame.
    pub seconds: f32,
    pub options: Options,
    chance: Chance,
}

impl Sprites {
    pub fn new(seconds: f32, options: Options, chance: Chance) -> Self {
        Self { lights: Vec::new(), effects: Vec::new(), seconds, options, chance }
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        between(&mut self.chance, low, high)
    }

    /// A point in the circle of radius 1.
    pub fn scatter(&mut self) -> Point {
        direction(self.between(-180.0, 180.0)) * self.between(0.0, 1.0).sqrt()
    }

    /// How many fall in this frame, of things that happen so many times a second.
    pub fn due(&mut self, rate: f32) -> u32 {
        (rate * self.seconds + self.between(0.0, 1.0)) as u32
    }
}

/// An upright square picture, `size` units across.
pub fn sprite(frame: u32, position: Point, size: f32, tint: Color) -> Shot {
    Shot {
        position,
        velocity: Point::zeros(),
        damage: 0.0,
        tag: 0,
        tint,
        frame,
        stretch: Point::repeat(size),
    }
}

pub fn picture(graph: &mut Graph, node: Handle<Node>) -> Option<&mut Rectangle> {
    graph.try_get_node_mut(node).ok()?.cast_mut()
}

/// Puts a texture in a Rectangle's material, and so in all that share that.
pub fn set_texture(picture: &Rectangle, texture: &TextureResource) {
    if let Some(material) = picture.material().state().data() {
        material.bind("diffuseTexture", texture.clone());
    }
}

/// Moves a Rectangle's window on its texture to a column, and perhaps a row, of windows that size.
pub fn show_cell(picture: &mut Rectangle, column: f32, row: Option<f32>) {
    let mut window = picture.uv_rect();
    window.position.x = column * window.size.x;
    window.position.y = row.map_or(window.position.y, |row| row * window.size.y);
    picture.set_uv_rect(window);
}
