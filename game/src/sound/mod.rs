//! Sound: the bank of decoded files, the mixer that decides what is heard, and the device.
//!
//! The mixer has a context of the engine's sound library to itself. A scene's would end with its
//! scene, and music must play on from one to the next.

mod bank;
mod mixer;
mod speaker;

pub use bank::Bank;
pub use mixer::Mixer;
pub use speaker::Speaker;

/// Each is a file in the data folder's `sounds`, such as `far_thunder.ogg`.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::AsRefStr, strum_macros::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each one's recipe says what it is")]
pub enum Sound {
    Bow,
    Hit,
    Critical,
    Block,
    Death,
    BossDeath,
    Wall,
    Throw,
    Warning,
    Roar,
    Heal,
    Lightning,
    Thunder,
    FarThunder,
    Zap,
    Fire,
    Ice,
    Coin,
    Wave,
    Victory,
    Defeat,
    Hover,
    Click,
    Buy,
    Refuse,
    MusicMenu,
    MusicBattle,
    MusicBoss,
}

impl Sound {
    /// How many there are.
    pub const COUNT: usize = <Self as strum::VariantArray>::VARIANTS.len();

    /// The three that loop.
    pub const MUSIC: [Self; 3] = [Self::MusicMenu, Self::MusicBattle, Self::MusicBoss];

    /// Whether it is one of those that come many times a second, and give way to the rest.
    fn is_patter(self) -> bool {
        use Sound::*;
        matches!(self, Bow | Hit | Critical | Block | Death | Wall | Throw | Heal | Zap | Coin)
    }

    /// The least real seconds between two of it.
    fn gap_seconds(self) -> f32 {
        use Sound::*;
        match self {
            Bow | Hit | Coin | Hover | Click | Buy => 0.06,
            Heal | Throw => 0.4,
            Thunder | FarThunder | Wave | Roar => 1.0,
            _ => 0.14,
        }
    }

    /// How far its pitch strays, in semitones. Those that are in the music's key do not.
    fn stray(self) -> f32 {
        use Sound::*;
        match self {
            Wave | Victory | Defeat | Buy => 0.0,
            Hit | Death | Zap | Block | Thunder | FarThunder => 2.5,
            _ => 1.0,
        }
    }
}
