//! What is heard: a sound for each event and each button, and the music for each screen.

use super::{Action, Screen, World};
use crate::{
    battle::{Battle, Blow, EffectKind, Event, Outcome},
    campaign::Preferences,
    kit::{Arena, FIELD_SIZE, Firing, Point, Weapon, direction, engine::Graph},
    sound::{Mixer, Sound},
};

/// The music's level on the pause screen.
const PAUSED_MUSIC: f32 = 0.4;
/// With no frame to play them in, sounds past this many are dropped.
const MOST_WAITING: usize = 2048;

/// An event's sounds, and where they come from.
fn sounds(event: Event) -> (&'static [Sound], Point) {
    use Sound::*;
    match event {
        Event::Hit { blow: Blow::Plain, point, .. } => (&[Hit], point),
        Event::Hit { blow: Blow::Critical, point, .. } => (&[Critical], point),
        Event::Hit { blow: Blow::Blocked, point, .. } => (&[Block], point),
        Event::Arc(point) => (&[Zap], point),
        Event::Death { boss: false, centre, .. } => (&[Death], centre),
        Event::Death { boss: true, centre, .. } => (&[BossDeath], centre),
        Event::WallHit { point, .. } => (&[Wall], point),
        Event::Burst { kind, centre, cast, .. } => (burst(kind, cast), centre),
        Event::ShotDown(point) => (&[Block], point),
        Event::Staggered(point) => (&[Critical, Roar], point),
        Event::Warning(point) => (&[Warning], point),
        Event::Throw(point) => (&[Throw], point),
        Event::Roar { centre, .. } => (&[Roar], centre),
        Event::Thunder(point) => (&[FarThunder], point),
        Event::Wave => (&[Wave], Point::zeros()),
        Event::Coin => (&[Coin], Point::zeros()),
        Event::Ended(Outcome::Won) => (&[Victory], Point::zeros()),
        Event::Ended(_) => (&[Defeat], Point::zeros()),
        Event::Hit { blow: Blow::Shock, .. } | Event::Landed(_) | Event::Beam { .. } => {
            (&[], Point::zeros())
        }
    }
}

/// One that is not a spell's may come with every arrow, so it is quiet.
fn burst(kind: EffectKind, cast: bool) -> &'static [Sound] {
    use Sound::*;
    match (kind, cast) {
        (EffectKind::Lightning, true) => &[Lightning, Thunder],
        (EffectKind::Lightning, false) => &[Zap],
        (EffectKind::Damage, true) => &[Wall, Thunder],
        (EffectKind::Damage, false) => &[Death],
        (EffectKind::Burn, true) => &[Fire],
        (EffectKind::Freeze, true) => &[Ice],
        (EffectKind::Heal, _) => &[Heal],
        (_, true) => &[Throw],
        (_, false) => &[],
    }
}

#[derive(Default)]
pub struct Soundtrack {
    /// To be played with the next frame, and where they come from.
    waiting: Vec<(Sound, Point)>,
    /// The player's volleys that have been heard, once any have been counted.
    volleys: Option<u64>,
}

impl Soundtrack {
    pub fn add(&mut self, sound: Sound) {
        self.add_at(sound, Point::zeros());
    }

    fn add_at(&mut self, sound: Sound, point: Point) {
        self.waiting.extend((self.waiting.len() < MOST_WAITING).then_some((sound, point)));
    }

    pub fn answer(&mut self, action: &Action) {
        match action {
            Action::Bow(_)
            | Action::Cast(..)
            | Action::SetVolume(..)
            | Action::NameKey(..)
            | Action::Resume(_)
            | Action::Try
            | Action::Step(_)
            | Action::Seek(_) => {}
            Action::Nothing => self.add(Sound::Refuse),
            Action::Buy(_) | Action::Pick(..) => self.add(Sound::Buy),
            _ => self.add(Sound::Click),
        }
    }

    /// Of the battle behind the menus, only the sky is heard.
    pub fn hear_events(&mut self, events: &[Event], in_menus: bool) {
        for &event in events.iter().filter(|event| !in_menus || matches!(event, Event::Thunder(_)))
        {
            let (sounds, point) = sounds(event);
            sounds.iter().for_each(|&sound| self.add_at(sound, point));
        }
    }

    /// Notes the sounds of the last tick that have no event: the player's bow, and hits outside a battle.
    pub fn hear_the_bow(&mut self, graph: &Graph) {
        let (Some(arena), battle) = (Arena::of(graph), Battle::of(graph)) else { return };
        let is_players = |node: &crate::kit::engine::Node, bow: &Weapon| {
            *bow.firing == Firing::Held || battle.is_some_and(|battle| *battle.bow == node.handle())
        };
        let volleys = arena
            .working::<Weapon>(graph)
            .filter(|(node, bow)| is_players(node, bow))
            .map(|(_, bow)| bow.volleys())
            .sum();
        if self.volleys.replace(volleys).is_some_and(|heard| heard < volleys) {
            self.add_at(Sound::Bow, direction(180.0) * 3.0);
        }
        if let Some(hit) = arena
            .hits()
            .iter()
            .find(|hit| hit.bullet().is_some())
            .filter(|_| volleys > 0 && battle.is_none())
        {
            self.add_at(Sound::Hit, hit.point);
        }
    }

    /// The piece that suits a screen.
    pub fn music(screen: Screen, in_menus: bool, world: &World) -> Option<Sound> {
        let is_a_menu = in_menus || matches!(screen, Screen::Finale | Screen::Boons(_));
        match world.battle().filter(|_| !is_a_menu) {
            Some(battle) if battle.outcome() != Outcome::Running => None,
            Some(battle) if battle.boss().is_some() => Some(Sound::MusicBoss),
            Some(_) => Some(Sound::MusicBattle),
            None => (screen != Screen::Bare).then_some(Sound::MusicMenu),
        }
    }

    /// Plays what is waiting, or drops it if there is no mixer. With no settings all is silent.
    pub fn play(
        &mut self,
        mixer: Option<&mut Mixer>,
        music: Option<Sound>,
        screen: Screen,
        chosen: Option<&Preferences>,
        real_seconds: f32,
    ) {
        let (Some(mixer), waiting) = (mixer, self.waiting.drain(..)) else { return };
        // Squared, because loudness does not grow in step with gain.
        let [music_gain, effects_gain] = chosen
            .map_or([0.0; 2], |chosen| [chosen.music_volume, chosen.effects_volume])
            .map(|volume| volume.clamp(0.0, 1.0).powi(2));
        mixer.pass(
            real_seconds,
            music,
            music_gain * if screen == Screen::Paused { PAUSED_MUSIC } else { 1.0 },
        );
        for (sound, point) in waiting {
            mixer.play(sound, point.dot(&direction(0.0)) / (FIELD_SIZE.x / 2.0), effects_gain);
        }
    }
}
