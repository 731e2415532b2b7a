//! Files being saved under a folder.

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher, event::ModifyKind};
use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

/// One save can be several writes and renames; they count as over after this much quiet.
const QUIET: Duration = Duration::from_millis(40);

/// Watches some folders and all under them.
pub struct Saves {
    _watcher: RecommendedWatcher,
    events: Receiver<(PathBuf, Instant)>,
    unsettled: BTreeSet<PathBuf>,
    latest: Instant,
}

impl Saves {
    /// Watches for files whose extension is `wanted`.
    pub fn watch(folders: &[PathBuf], wanted: fn(&str) -> bool) -> Result<Self, String> {
        let (sender, events) = mpsc::channel();
        let forward = move |event: notify::Result<notify::Event>| {
            let Ok(event) = event else { return };
            if matches!(
                event.kind,
                EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))
            ) {
                return;
            }
            for path in event.paths {
                if path.extension().and_then(|extension| extension.to_str()).is_some_and(wanted) {
                    sender.send((path, Instant::now())).ok();
                }
            }
        };
        let mut watcher = notify::recommended_watcher(forward)
            .map_err(|error| format!("files cannot be watched: {error}"))?;
        for folder in folders {
            watcher
                .watch(folder, RecursiveMode::Recursive)
                .map_err(|error| format!("{}: cannot be watched: {error}", folder.display()))?;
        }
        Ok(Self { _watcher: watcher, events, unsettled: BTreeSet::new(), latest: Instant::now() })
    }

    /// The files saved since the last answer, once writing has stopped.
    pub fn settled(&mut self) -> BTreeSet<PathBuf> {
        for (path, at) in self.events.try_iter() {
            self.unsettled.insert(path);
            self.latest = at;
        }
        if self.latest.elapsed() >= QUIET {
            std::mem::take(&mut self.unsettled)
        } else {
            BTreeSet::new()
        }
    }

    /// When the last write was seen.
    pub fn latest(&self) -> Instant {
        self.latest
    }
}
