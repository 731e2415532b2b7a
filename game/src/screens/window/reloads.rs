//! What passes between the game and a host that reloads it. Such a host cannot reach the plugin's
//! own types, so this is a static of the library.

use crate::screens::Edit;
use std::sync::{Mutex, MutexGuard};

/// What has happened since the game last looked.
#[derive(Default)]
pub struct News {
    pub campaign_saved: bool,
    pub sounds_saved: bool,
    /// The greatest change under the running scene.
    pub edit: Option<Edit>,
}

impl News {
    pub fn note(&mut self, edit: Edit) {
        self.edit = self.edit.max(Some(edit));
    }
}

/// How the last swap of code went.
#[cfg_attr(not(feature = "hot-reload"), expect(dead_code, reason = "only a host reads it"))]
pub struct Swap {
    pub has_battle: bool,
    /// The types whose state was not carried.
    pub lost: Vec<&'static str>,
}

static NEWS: Mutex<News> =
    Mutex::new(News { campaign_saved: false, sounds_saved: false, edit: None });
pub static SWAP: Mutex<Option<Swap>> = Mutex::new(None);

pub fn news() -> MutexGuard<'static, News> {
    NEWS.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// Says what became of the running state. After a panic, a battle is fought again.
#[cfg(feature = "hot-reload")]
pub fn after_swap(panicked: bool) -> Option<String> {
    if panicked {
        news().note(Edit::StateLost);
    }
    let Swap { has_battle, lost } = SWAP.lock().ok()?.take()?;
    let cause = if panicked { String::new() } else { format!("{} changed. ", lost.join(", ")) };
    match (has_battle, panicked || !lost.is_empty()) {
        (true, true) => Some(format!("{cause}The battle is fought again from its orders.")),
        (true, false) => Some("The battle is carried over.".to_owned()),
        (false, _) => (!lost.is_empty()).then(|| format!("{cause}That state starts afresh.")),
    }
}
