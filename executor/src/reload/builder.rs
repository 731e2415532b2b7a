//! Runs cargo, on a thread of its own, each time that the source is saved.

use super::Saves;
use cargo_metadata::{Message, diagnostic::DiagnosticLevel};
use std::{
    env::consts::DLL_EXTENSION,
    path::{Path, PathBuf},
    process::Command,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant, SystemTime},
};

/// A cargo workspace with a plugin in it.
pub struct Project {
    /// The workspace's folder.
    pub root: PathBuf,
    /// The folder of the plugin's package, within the root. Its `src` is watched.
    pub folder: PathBuf,
    /// That package's name. Its crate types must include `cdylib`.
    pub package: String,
    /// Other packages to select. Cargo turns on only the features that the selected packages ask
    /// for, and any difference from the running host's would build the engine anew.
    pub beside: Vec<String>,
}

impl Project {
    /// Stormbow's own workspace, which must be the working directory.
    pub fn stormbow() -> Result<Self, String> {
        let root =
            std::env::current_dir().map_err(|error| format!("the working directory: {error}"))?;
        if !root.join("game/Cargo.toml").is_file() {
            return Err(
                "game/Cargo.toml is not here; run this from the project's folder".to_owned()
            );
        }
        Ok(Self {
            root,
            folder: "game".into(),
            package: "stormbow-game".to_owned(),
            beside: vec!["editor".to_owned()],
        })
    }

    /// Builds the plugin. Gives its library and when that was written, or the compiler's errors.
    fn build(&self) -> Result<(PathBuf, SystemTime), String> {
        let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
            .current_dir(&self.root)
            .args(["build", "--lib", "--quiet", "--message-format", "json"])
            .args((env!("BUILD_PROFILE") == "release").then_some("--release"))
            .args(
                [&self.package]
                    .into_iter()
                    .chain(&self.beside)
                    .flat_map(|package| ["--package", package]),
            )
            .output()
            .map_err(|error| format!("cannot run cargo: {error}"))?;
        let manifest = self.root.join(&self.folder).join("Cargo.toml");
        let is_own = |other: &Path| other.canonicalize().ok() == manifest.canonicalize().ok();
        let (mut errors, mut library) = (String::new(), None);
        for message in Message::parse_stream(&output.stdout[..]).flatten() {
            match message {
                Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                    errors.extend(said.message.rendered)
                }
                Message::CompilerArtifact(made)
                    if made.target.is_cdylib() && is_own(made.manifest_path.as_std_path()) =>
                {
                    library = library.or(made
                        .filenames
                        .into_iter()
                        .find(|file| file.extension() == Some(DLL_EXTENSION)));
                }
                _ => {}
            }
        }
        if !output.status.success() {
            return Err(format!("{errors}{}", String::from_utf8_lossy(&output.stderr))
                .trim()
                .to_owned());
        }
        let library = library
            .ok_or_else(|| format!("{}: crate-type must include \"cdylib\"", manifest.display()))?;
        let written = library
            .metadata()
            .and_then(|file| file.modified())
            .map_err(|error| format!("{library}: {error}"))?;
        Ok((library.into(), written))
    }
}

pub enum Progress {
    Started,
    Unchanged,
    Built { file: PathBuf, saved_at: Instant },
    Failed(String),
}

pub struct Builder {
    progress: Receiver<Progress>,
    /// News that ended a wait.
    heard: Option<Progress>,
    /// Dropping the sender stops the thread.
    thread: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Builder {
    /// Builds once, gives the library, and goes on watching.
    pub fn start(project: Project) -> Result<(Self, PathBuf), String> {
        let is_source = |extension: &str| ["rs", "shader"].contains(&extension);
        let mut saves = Saves::watch(&project.root.join(&project.folder).join("src"), is_source)?;
        let (file, mut newest) = project.build()?;
        let ((report, progress), (alive, stop)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            while stop.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
                if saves.settled().is_empty() {
                    continue;
                }
                report.send(Progress::Started).ok();
                let outcome = match project.build() {
                    Ok((_, written)) if std::mem::replace(&mut newest, written) == written => {
                        Progress::Unchanged
                    }
                    Ok((file, _)) => Progress::Built { file, saved_at: saves.latest() },
                    Err(errors) => Progress::Failed(errors),
                };
                report.send(outcome).ok();
            }
        });
        Ok((Self { progress, heard: None, thread: Some((alive, thread)) }, file))
    }

    /// The next piece of news.
    pub fn progress(&mut self) -> Option<Progress> {
        self.heard.take().or_else(|| self.progress.try_recv().ok())
    }

    /// Waits until there is news, or for a time.
    pub fn wait(&mut self, most: Duration) {
        self.heard = self.heard.take().or_else(|| self.progress.recv_timeout(most).ok());
    }
}

impl Drop for Builder {
    /// Lets a build under way finish: killing cargo would leave its compiler running.
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.thread.take() {
            drop(alive);
            thread.join().ok();
        }
    }
}
