//! What is heard: a sound for each cue and each button, and the music for each screen.

use super::{Desk, session::Screen};
use crate::{
    battle::{Blow, Cue, Outcome, School},
    kit::{Arena, FIELD_SIZE, Firing, Point, Weapon, direction},
    sound::{Mixer, Sound},
};

/// The music's level on the pause screen.
const PAUSED_MUSIC: f32 = 0.4;

/// A cue's sounds, and where they come from.
fn sounds(cue: Cue) -> (&'static [Sound], Point) {
    use Sound::*;
    match cue {
        Cue::Hit { blow: Blow::Arrow, point, .. } => (&[Hit], point),
        Cue::Hit { blow: Blow::Critical, point, .. } => (&[Critical], point),
        Cue::Hit { blow: Blow::Blocked, point, .. } => (&[Block], point),
        Cue::Arc(point) => (&[Zap], point),
        Cue::Death { boss: false, centre, .. } => (&[Death], centre),
        Cue::Death { boss: true, centre, .. } => (&[BossDeath], centre),
        Cue::WallHit { point, .. } => (&[Wall], point),
        Cue::Cast { school: School::Lightning, centre, .. } => (&[Lightning, Thunder], centre),
        Cue::Cast { school: School::Fire, centre, .. } => (&[Fire], centre),
        Cue::Cast { school: School::Ice, centre, .. } => (&[Ice], centre),
        Cue::Warning(point) => (&[Warning], point),
        Cue::Throw(point) => (&[Throw], point),
        Cue::Roar { centre, .. } => (&[Roar], centre),
        Cue::Heal { centre, .. } => (&[Heal], centre),
        Cue::Thunder(point) => (&[FarThunder], point),
        Cue::Wave => (&[Wave], Point::zeros()),
        Cue::Coin => (&[Coin], Point::zeros()),
        Cue::Ended(Outcome::Won) => (&[Victory], Point::zeros()),
        Cue::Ended(_) => (&[Defeat], Point::zeros()),
        Cue::Hit { blow: Blow::Shock, .. } | Cue::Landed(_) => (&[], Point::zeros()),
    }
}

impl Desk<'_, '_, '_> {
    /// Has a sound played with this frame.
    pub fn sound(&mut self, sound: Sound) {
        self.session.sounds.push((sound, Point::zeros()));
    }

    /// Notes the sounds of a battle's cues. Of the battle behind the menus, only the sky is heard.
    pub fn hear_cues(&mut self, cues: &[Cue]) {
        let in_menus = self.is_in_menus();
        for &cue in cues.iter().filter(|cue| !in_menus || matches!(cue, Cue::Thunder(_))) {
            let (sounds, point) = sounds(cue);
            self.session.sounds.extend(sounds.iter().map(|&sound| (sound, point)));
        }
    }

    /// Notes the sounds of the last tick that have no cue: the player's bow, and hits outside a battle.
    pub fn hear_the_bow(&mut self) -> Option<()> {
        let graph = self.graph().filter(|_| !self.is_in_menus())?;
        let arena = Arena::of(graph)?;
        let bows = arena.working::<Weapon>(graph).filter(|(_, bow)| *bow.firing == Firing::Held);
        let volleys = bows.map(|(_, bow)| bow.volleys()).sum();
        let hit = arena
            .hits()
            .iter()
            .find(|hit| hit.bullet().is_some())
            .map(|hit| (Sound::Hit, hit.point));
        let hit = hit.filter(|_| volleys > 0 && self.battle().is_none());
        let loosed = std::mem::replace(&mut self.session.volleys, volleys) < volleys;
        self.session
            .sounds
            .extend(loosed.then_some((Sound::Bow, direction(180.0) * 3.0)).into_iter().chain(hit));
        Some(())
    }

    pub fn play_sounds(&self, mixer: &mut Mixer, real_seconds: f32, watched: bool) {
        let chosen = &self.store.profile.preferences;
        // Squared, because loudness does not grow in step with gain.
        let gain = |volume: f32| if watched { volume.clamp(0.0, 1.0).powi(2) } else { 0.0 };
        let music = match self.battle().filter(|_| !self.is_in_menus()) {
            Some(battle) if battle.outcome() != Outcome::Running => None,
            Some(battle) if battle.boss().is_some() => Some(Sound::MusicBoss),
            Some(_) => Some(Sound::MusicBattle),
            None => (self.session.screen != Screen::Bare).then_some(Sound::MusicMenu),
        };
        let hush = if self.session.screen == Screen::Paused { PAUSED_MUSIC } else { 1.0 };
        mixer.pass(real_seconds, music, gain(chosen.music_volume) * hush);
        for &(sound, point) in &self.session.sounds {
            mixer.play(
                sound,
                point.dot(&direction(0.0)) / (FIELD_SIZE.x / 2.0),
                gain(chosen.effects_volume),
            );
        }
    }
}
