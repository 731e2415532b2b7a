//! Seeded chance. Each use names its own stream, so looks never disturb the battle, and there is
//! no generator state to carry through a hot reload.

use rand::RngExt;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The generator behind every stream. Its output is the same on every platform and version.
pub type Chance = rand_pcg::Pcg64Mcg;

/// The stream that a seed gives for one purpose, such as a weapon's tenth volley.
#[inline]
pub fn stream(seed: u64, purpose: &[u8; 4], owner: u32, turn: u64) -> Chance {
    let mut name = [0; 16];
    name[..4].copy_from_slice(purpose);
    name[4..8].copy_from_slice(&owner.to_le_bytes());
    name[8..].copy_from_slice(&turn.to_le_bytes());
    let hash = u128::from(xxh3_64_with_seed(&name, seed));
    Chance::new(hash << 64 | hash)
}

/// A number from `-reach` to `reach`.
#[inline]
pub fn either_way(chance: &mut Chance, reach: f32) -> f32 {
    (chance.random::<f32>() * 2.0 - 1.0) * reach
}

/// A number from `low` to `high`, which may be equal or in either order.
pub fn between(chance: &mut Chance, low: f32, high: f32) -> f32 {
    low + (high - low) * chance.random::<f32>()
}
