//! What the buttons of the settings and of research do.

use super::{Action, Volume};
use crate::campaign::{Campaign, Keymap, Preferences, Profile, Store};
use std::sync::Arc;

/// Saves a choice. Says whether a slider has moved.
pub fn change(action: Action, campaign: &Arc<Campaign>, store: &mut Store) -> bool {
    match action {
        Action::Switch(switch) => {
            let on = !*switch.of(&mut store.preferences().clone());
            store.change_preferences(move |chosen| *switch.of(chosen) = on);
        }
        Action::SetVolume(volume, level) => {
            let level = (level.clamp(0.0, 1.0) * Volume::STEPS).round() / Volume::STEPS;
            let moves = *volume.of(&mut store.preferences().clone()) != level;
            if moves {
                store.change_preferences(move |chosen| *volume.of(chosen) = level);
            }
            return moves;
        }
        Action::Bind(control, key) => {
            let campaign = campaign.clone();
            store.change_preferences(move |chosen: &mut Preferences| {
                Keymap::new(chosen, campaign.spells()).bind(control, key, &mut chosen.keys)
            });
        }
        Action::NameKey(key, name) => store.change_preferences(move |chosen| {
            chosen.key_names.remove(&key);
            chosen.key_names.extend(name.map(|name| (key, name)));
        }),
        Action::UsualKeys => store.change_preferences(|chosen| chosen.keys.clear()),
        _ => {}
    }
    false
}

/// Saves a purchase, a refund or a bow.
pub fn shop(action: Action, campaign: &Arc<Campaign>, store: &mut Store) {
    let campaign = campaign.clone();
    store.change_progress(move |profile: &mut Profile| match &action {
        Action::Buy(id) if let Some(card) = campaign.card(id) => _ = profile.buy(&campaign, card),
        Action::Refund(Some(id)) if let Some(card) = campaign.card(id) => {
            profile.refund_card(&campaign, card)
        }
        Action::Refund(None) => profile.refund(),
        Action::Choose(bow) => profile.bow.clone_from(bow),
        _ => {}
    });
}
