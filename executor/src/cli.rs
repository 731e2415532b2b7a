//! The command line.

use clap::{Args, Parser};
use std::{fmt::Display, ops::RangeInclusive, path::PathBuf};
use stormbow_game::{
    campaign::Picks,
    files::parse_whole,
    kit::{Point, from_pixels, is_in_world},
    scenes::Setting,
};

/// Stormbow, a castle-defence archery game. With no command, it plays.
#[derive(Parser)]
#[command(name = "stormbow", version, long_about = None)]
#[command(after_help = "Exit status: 0 done, 1 bad data, 2 bad usage.")]
pub struct Cli {
    /// Play a mod: a folder whose files lie over the game's own
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The folder of the saved profile and replays [default: your user's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub profile: Option<PathBuf>,
    #[command(flatten)]
    pub play: Play,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Run a scene with no window, as fast as possible, and print its state as JSON
    Simulate(Simulate),
    /// Have the bot play whole campaigns or storm runs, and print how they went
    Balance(Balance),
    /// Fire a BulletML file, and print its bullets as JSON or show them in a window
    Pattern(Pattern),
    /// Look for faults in scenes, prefabs, patterns and the campaign
    Check {
        /// Files or folders [default: the whole data folder]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Write the game's data to a folder, to start a mod
    Unpack {
        /// A new or empty folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Save part of a replay as numbered PNG pictures
    Film(Film),
    /// Play, and apply each saved change to the code or the data while the game runs
    #[cfg(feature = "hot-reload")]
    Dev(Dev),
}

#[cfg(feature = "hot-reload")]
#[derive(Args)]
pub struct Dev {
    #[command(flatten)]
    pub play: Play,
    /// Start in this stage's battle, with the research that a player would have by then
    #[arg(long, value_name = "N", conflicts_with = "replay", value_parser = whole(0..=u32::MAX))]
    pub stage: Option<u32>,
    /// Start at this wave of the battle; the bot fights those before it
    #[arg(long, value_name = "N", conflicts_with = "replay", value_parser = whole(1..=u32::MAX))]
    pub wave: Option<u32>,
    /// Have the bot defend the wall
    #[arg(long, conflicts_with = "replay")]
    pub bot: bool,
}

#[derive(Args)]
pub struct Play {
    /// Play this scene or prefab at once, with no menu
    #[arg(long, value_name = "PATH")]
    pub override_scene: Option<PathBuf>,
    /// Watch a recorded battle
    #[arg(long, value_name = "FILE", conflicts_with = "override_scene")]
    pub replay: Option<PathBuf>,
}

#[derive(Args)]
pub struct Pattern {
    /// The BulletML file
    #[arg(value_name = "FILE")]
    pub file: PathBuf,
    /// Ticks to run, 60 to a second
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = whole(0..=200_000u32))]
    pub ticks: u32,
    /// The difficulty, $rank, from 0 to 1
    #[arg(long, value_name = "R", default_value_t = 0.5, value_parser = fraction)]
    pub rank: f64,
    /// Have every $rand be this, from 0 to 1
    #[arg(long, value_name = "X", value_parser = fraction, conflicts_with = "seed")]
    pub rand: Option<f64>,
    /// The seed of $rand
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole(0..=u64::MAX))]
    pub seed: u64,
    /// What it aims at, in pixels from the emitter, y down
    #[arg(long, value_name = "X,Y", default_value = "0,200", value_parser = pair, allow_hyphen_values = true)]
    pub target: Point,
    /// Also list each live bullet
    #[arg(long)]
    pub dump: bool,
    /// Play it in a window, aimed at the pointer, and again whenever the file is saved
    #[arg(long, conflicts_with = "dump")]
    pub show: bool,
}

#[derive(Args)]
pub struct Film {
    /// The recorded battle
    #[arg(value_name = "REPLAY")]
    pub replay: PathBuf,
    /// A new or empty folder for the pictures
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// Start this far into the battle
    #[arg(long, value_name = "SECONDS", default_value_t = 0, value_parser = whole(0..=u32::MAX))]
    pub from: u32,
    /// The film's length
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = whole(1..=3600u32))]
    pub seconds: u32,
    /// Pictures a second
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = whole(1..=60u32))]
    pub rate: u32,
    /// The battle's speed: 1, 2 or 4
    #[arg(long, value_name = "N", default_value = "1", value_parser = speed)]
    pub speed: u32,
    /// Each picture's width; it is 16:9
    #[arg(long, value_name = "PIXELS", default_value_t = 1280, value_parser = whole(160..=7680u32))]
    pub width: u32,
}

#[derive(Args)]
pub struct Balance {
    /// Campaigns to play, with seeds from 1
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = whole(1..=u64::MAX))]
    pub seeds: u64,
    /// Fight only this stage with each seed, and print its wall and its crowd over time as JSON
    #[arg(long, value_name = "N", conflicts_with_all = ["freeze_at", "runs"], value_parser = whole(0..=u32::MAX))]
    pub stage: Option<u32>,
    /// Buy no more research after reaching this stage
    #[arg(long, value_name = "N", value_parser = whole(0..=u32::MAX))]
    pub freeze_at: Option<u32>,
    /// Play this many storm runs in each of four ways, in place of campaigns
    #[arg(long, value_name = "N", value_parser = whole(1..=100_000u64), conflicts_with_all = ["seeds", "freeze_at"])]
    pub runs: Option<u64>,
}

#[derive(Args)]
pub struct Simulate {
    /// The scene to run [default: the battle]
    #[arg(long, value_name = "PATH")]
    pub scene: Option<PathBuf>,
    /// The battle's stage, fought with the research that a player would have by then
    #[arg(long, value_name = "N", value_parser = whole(0..=u32::MAX))]
    pub stage: Option<u32>,
    /// Replaces the scene's own seed
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Ticks to run at most, 60 to a second [default: to a battle's end, or else 600]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    pub ticks: Option<u64>,
    /// Play a storm run, with the bot's picks
    #[arg(long, conflicts_with_all = ["stage", "replay"])]
    pub run: bool,
    /// That run's difficulty
    #[arg(long, value_name = "N", requires = "run", default_value_t = 1, value_parser = whole(1..=u32::MAX))]
    pub difficulty: u32,
    /// How boons are picked: good or random
    #[arg(long, value_name = "HOW", default_value = "good", value_parser = picks)]
    pub picks: Picks,
    /// The id of the bow [default: the first]
    #[arg(long, value_name = "ID", conflicts_with = "replay")]
    pub bow: Option<String>,
    /// Have the bot defend the wall
    #[arg(long, conflicts_with_all = ["hold", "replay"])]
    pub bot: bool,
    /// Have it defended by one who sweeps the bow up and down, and casts whenever it can
    #[arg(long, conflicts_with_all = ["hold", "replay", "bot"])]
    pub blind: bool,
    /// Run a recorded battle
    #[arg(long, value_name = "FILE", conflicts_with_all = ["hold", "stage", "seed"])]
    pub replay: Option<PathBuf>,
    /// Save the battle as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Keep the trigger down at this pixel of a 1280 × 720 picture (origin top left)
    #[arg(long, value_name = "X,Y", value_parser = pixel, allow_hyphen_values = true)]
    pub hold: Option<Point>,
    /// Change a script field for this run, as in Bow.bullets_per_volley=4; may be repeated
    #[arg(long, value_name = "NODE.FIELD=VALUE")]
    pub set: Vec<Setting>,
    /// Also list each flying bullet and each lightning segment
    #[arg(long)]
    pub dump: bool,
}

fn pair(text: &str) -> Result<Point, &'static str> {
    let point = text
        .split_once(',')
        .and_then(|(x, y)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
    point
        .filter(|point| is_in_world(from_pixels(point.x, point.y)))
        .ok_or("give a pixel as two numbers, such as 900,360")
}

fn pixel(text: &str) -> Result<Point, &'static str> {
    pair(text).map(|pixel| from_pixels(pixel.x, pixel.y))
}

fn fraction(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|number| (0.0..=1.0).contains(number))
        .ok_or("give a number from 0 to 1")
}

/// Reads a whole number, with a point or without.
fn whole<T: TryFrom<i128> + PartialOrd + Display + Clone>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        parse_whole(text)
            .filter(|number| range.contains(number))
            .ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
    }
}

fn picks(text: &str) -> Result<Picks, &'static str> {
    text.trim().parse().map_err(|_| "give good or random")
}

fn speed(text: &str) -> Result<u32, &'static str> {
    parse_whole(text).filter(|speed| [1, 2, 4].contains(speed)).ok_or("give 1, 2 or 4")
}
