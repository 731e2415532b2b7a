//! Runs cargo, on a thread of its own, each time that the source is saved.

use super::Saves;
use cargo_metadata::{Message, MetadataCommand, diagnostic::DiagnosticLevel};
use std::{
    env::consts::DLL_EXTENSION,
    io::BufReader,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant, SystemTime},
};

/// A cargo workspace with a plugin in it.
pub struct Project {
    /// The workspace's folder.
    pub root: PathBuf,
    /// The folder of the plugin's package, within the root. Its `src` is watched, and so is that
    /// of each package that it depends on by path.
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

    fn sources(&self) -> Result<Vec<PathBuf>, String> {
        let workspace = MetadataCommand::new().current_dir(&self.root).no_deps().exec();
        let packages = workspace.map_err(|error| format!("cannot run cargo: {error}"))?.packages;
        let plugin = packages.into_iter().filter(|package| package.name.as_str() == self.package);
        let beneath = plugin.flat_map(|plugin| plugin.dependencies).filter_map(|other| other.path);
        let folders = beneath.map(PathBuf::from).chain([self.root.join(&self.folder)]);
        Ok(folders.map(|folder| folder.join("src")).filter(|folder| folder.is_dir()).collect())
    }

    /// Builds the plugin, or gives the compiler's errors. `built` gets the library, and when that
    /// was written, as soon as it is there: cargo goes on to the packages beside it.
    fn build(&self, built: impl FnOnce(PathBuf, SystemTime)) -> Result<(), String> {
        let failed = |error| format!("cannot run cargo: {error}");
        let complaints = tempfile::NamedTempFile::new().map_err(failed)?;
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
            .current_dir(&self.root)
            .args(["build", "--lib", "--quiet", "--message-format", "json"])
            .args((env!("BUILD_PROFILE") == "release").then_some("--release"))
            .args(
                [&self.package]
                    .into_iter()
                    .chain(&self.beside)
                    .flat_map(|package| ["--package", package]),
            )
            .stdout(Stdio::piped())
            .stderr(complaints.reopen().map_err(failed)?)
            .spawn()
            .map_err(failed)?;
        let manifest = self.root.join(&self.folder).join("Cargo.toml");
        let is_own = |other: &Path| other.canonicalize().ok() == manifest.canonicalize().ok();
        let (mut errors, mut built) = (String::new(), Some(built));
        let messages =
            cargo.stdout.take().map(|output| Message::parse_stream(BufReader::new(output)));
        for message in messages.into_iter().flatten().flatten() {
            match message {
                Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                    errors.extend(said.message.rendered)
                }
                Message::CompilerArtifact(made)
                    if made.target.is_cdylib() && is_own(made.manifest_path.as_std_path()) =>
                {
                    if let Some(file) =
                        made.filenames.iter().find(|file| file.extension() == Some(DLL_EXTENSION))
                        && let Ok(written) = file.metadata().and_then(|file| file.modified())
                        && let Some(built) = built.take()
                    {
                        built(file.into(), written);
                    }
                }
                _ => {}
            }
        }
        match (cargo.wait().map_err(failed)?.success(), built) {
            (_, None) => Ok(()),
            (true, _) => Err(format!("{}: crate-type must include \"cdylib\"", manifest.display())),
            _ => Err((errors + &std::fs::read_to_string(&complaints).unwrap_or_default())
                .trim()
                .to_owned()),
        }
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
        let mut saves = Saves::watch(&project.sources()?, is_source)?;
        let (mut file, mut newest) = (PathBuf::new(), SystemTime::UNIX_EPOCH);
        project.build(|built, written| (file, newest) = (built, written))?;
        let ((report, progress), (alive, stop)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            while stop.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
                if saves.settled().is_empty() {
                    continue;
                }
                report.send(Progress::Started).ok();
                let outcome = project.build(|file, written| {
                    let is_new = std::mem::replace(&mut newest, written) != written;
                    report
                        .send(if is_new {
                            Progress::Built { file, saved_at: saves.latest() }
                        } else {
                            Progress::Unchanged
                        })
                        .ok();
                });
                if let Err(errors) = outcome {
                    report.send(Progress::Failed(errors)).ok();
                }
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
