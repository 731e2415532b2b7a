//! The mouse and the fingers. Each that is down holds one thing, so two can be at work at once.

use super::{
    Router,
    controls::{Hold, Pointer},
};
use crate::{
    kit::{Command, Point},
    screens::{
        Action,
        widgets::{Place, timeline_track, track},
    },
};

impl Router<'_> {
    fn button_at(&self, pixel: Point) -> Option<(usize, Action)> {
        self.page.button_at(self.page.layout.to_page(pixel))
    }

    fn let_go(&mut self, pointer: Pointer) -> Option<Hold> {
        let holds = &mut self.controls.holds;
        Some(holds.remove(holds.iter().position(|&(holder, _)| holder == pointer)?).1)
    }

    pub(super) fn moved(&mut self, pointer: Pointer, pixel: Point) {
        let hold = self.controls.holds.iter_mut().find(|(holder, _)| *holder == pointer);
        let hold = hold.map(|(_, hold)| {
            if let Hold::Spell(at) = hold {
                *at = pixel;
            }
            *hold
        });
        if pointer == Pointer::Mouse {
            let under = self.button_at(pixel).map(|(index, _)| index);
            self.menu.light(under.or(self.menu.focus.filter(|_| !self.is_playing)));
        }
        if pointer == Pointer::Mouse || hold == Some(Hold::Bow) {
            self.controls.cursor = pixel;
            let aim = Action::Bow(Command::Aim(self.controls.aim()));
            self.actions.extend(self.is_playing.then_some(aim));
        }
        if let Some(Hold::Button(index)) = hold
            && let Some((at, action)) = self.page.buttons.get(index)
        {
            let along = |track: Place| (self.page.layout.to_page(pixel).x - track.x()) / track.w();
            self.actions.extend(match *action {
                Action::Slide(volume) => Some(Action::SetVolume(volume, along(track(*at)))),
                Action::Timeline(_, length) => {
                    let tick = (along(timeline_track(*at)) * length as f32) as u64;
                    Some(Action::Seek(tick.min(length.saturating_sub(1))))
                }
                _ => None,
            });
        }
    }

    /// A press on a button, or with a spell in hand, never reaches the bow.
    pub(super) fn press(&mut self, pointer: Pointer, pixel: Point) {
        self.menu.rebinding = None;
        self.let_go(pointer);
        let is_dragged = self.controls.holds.iter().any(|(_, hold)| matches!(hold, Hold::Spell(_)));
        let waiting = self.controls.in_hand.take_if(|_| !is_dragged);
        let hold = match (self.button_at(pixel), waiting) {
            (Some((_, Action::PickUp(spell))), _) if is_dragged || waiting == Some(spell) => return,
            (Some((_, action @ Action::PickUp(_))), _) => {
                self.actions.push(action);
                Hold::Spell(pixel)
            }
            (Some((index, _)), _) => Hold::Button(index),
            (None, Some(spell)) => return self.cast(spell, pixel),
            (None, None) if self.is_playing && !self.controls.holds_the_bow() => Hold::Bow,
            (None, None) => return,
        };
        self.controls.holds.push((pointer, hold));
        self.moved(pointer, pixel);
        if hold == Hold::Bow {
            self.trigger(true);
        }
    }

    pub(super) fn release(&mut self, pointer: Pointer, pixel: Point) {
        match (self.let_go(pointer), self.button_at(pixel), self.controls.in_hand) {
            (Some(Hold::Bow), ..) => self.trigger(false),
            (Some(Hold::Button(held)), Some((index, action)), _) if index == held => {
                if pointer == Pointer::Mouse || self.tap(index) {
                    self.actions.push(action);
                }
            }
            // A click on a spell's icon keeps it in hand, and a drag casts it.
            (Some(Hold::Spell(_)), None, Some(spell)) => self.cast(spell, pixel),
            _ => {}
        }
    }

    /// A finger cannot hover, so its first tap on a button that has something to tell only lights
    /// that. Says whether this tap presses it.
    fn tap(&mut self, button: usize) -> bool {
        if !self.is_playing {
            self.menu.light(Some(button));
        }
        self.menu.tapped.replace(button) == Some(button) || !self.page.telling.contains(&button)
    }

    /// The system has taken a touch for itself.
    pub(super) fn cancel(&mut self, pointer: Pointer) {
        match self.let_go(pointer) {
            Some(Hold::Bow) => {
                self.controls.is_firing = false;
                self.actions.push(Action::Bow(Command::Cancel));
            }
            Some(Hold::Spell(_)) => self.controls.in_hand = None,
            _ => {}
        }
    }
}
