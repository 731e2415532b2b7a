//! The game as a program of its own, so that it is built from the newest code: to play a wave, or to
//! have the bot try a stage.

use serde_json::Value;
use std::{
    fs::File,
    io,
    process::{Child, Command},
};
use tempfile::NamedTempFile;

pub const SEEDS: u32 = 20;

/// One of the bot's, second by second.
pub struct Battle {
    pub is_won: bool,
    /// Percent left.
    pub wall: Vec<f32>,
    pub crowd: Vec<f32>,
}

/// `stormbow`, running. It is ended when this is dropped.
pub struct Program(Child);

impl Program {
    fn start(arguments: &str, with: impl FnOnce(&mut Command) -> &mut Command) -> io::Result<Self> {
        let mut cargo = Command::new("cargo");
        with(cargo.args(crate::settings::RUN).args(arguments.split(' '))).spawn().map(Self)
    }

    /// Stages and waves count from 1.
    pub fn play(stage: usize, wave: usize) -> io::Result<Self> {
        Self::start(&format!("dev --stage {stage} --wave {wave}"), |command| command)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// The bot's tries, under way.
pub struct Tries {
    program: Program,
    /// Its standard output and its standard error.
    said: [NamedTempFile; 2],
}

impl Tries {
    pub fn start(stage: usize) -> io::Result<Self> {
        let said = [NamedTempFile::new()?, NamedTempFile::new()?];
        let (output, errors) = (said[0].reopen()?, said[1].reopen()?);
        let arguments = format!("balance --stage {stage} --seeds {SEEDS}");
        Ok(Self {
            program: Program::start(&arguments, |command| command.stdout(output).stderr(errors))?,
            said,
        })
    }

    /// Once it has ended, its battles or else what went wrong.
    pub fn finish(&mut self) -> Option<Result<Vec<Battle>, String>> {
        self.program.0.try_wait().ok()??;
        let [output, errors] = self
            .said
            .each_ref()
            .map(|file| File::open(file).and_then(io::read_to_string).unwrap_or_default());
        let report: Value = serde_json::from_str(&output).unwrap_or_default();
        let numbers = |list: &Value| serde_json::from_value(list.clone()).unwrap_or_default();
        let read = |battle: &Value| Battle {
            is_won: battle["outcome"] == "won",
            wall: numbers(&battle["wall"]),
            crowd: numbers(&battle["crowd"]),
        };
        Some(report["battles"].as_array().map(|all| all.iter().map(read).collect()).ok_or(errors))
    }
}

/// How they went, in a line.
pub fn summary(battles: &[Battle]) -> String {
    let mean = |of: fn(&Battle) -> f32| battles.iter().map(of).sum::<f32>() / battles.len() as f32;
    format!(
        "The bot won {} of {}, with {:.0}% of the wall left and in {:.0} s on average.",
        battles.iter().filter(|battle| battle.is_won).count(),
        battles.len(),
        mean(|battle| battle.wall.last().copied().unwrap_or_default()),
        mean(|battle| battle.wall.len() as f32 - 1.0),
    )
}
