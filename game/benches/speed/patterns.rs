//! BulletML patterns, beside libbulletml.

use crate::{
    peers,
    timing::{data, median, nanoseconds},
};
use std::{path::PathBuf, time::Instant};
use stormbow_game::kit::{BulletMl, Conditions, Trial};

const TICKS: u32 = 300;
const TRIES: usize = 5;

/// Each of its 100,000 bullets is always turning and changing its speed.
const CROWD: &str = "<bulletml><action label='top'><repeat><times>50</times><action>
    <repeat><times>2000</times><action><fire><direction type='sequence'>137.5</direction>
    <bullet><action><repeat><times>9999</times><action>
        <changeDirection><direction type='relative'>90 * $rand</direction><term>20</term></changeDirection>
        <changeSpeed><speed>1 + $rand</speed><term>20</term></changeSpeed><wait>20</wait>
    </action></repeat></action></bullet></fire></action></repeat><wait>1</wait>
    </action></repeat></action></bulletml>";

fn start(contents: &[u8]) -> Trial {
    Trial::new(BulletMl::new("", contents), Conditions { rand: Some(0.5), ..Conditions::default() })
}

fn time(contents: &[u8]) -> f64 {
    let (mut trial, began) = (start(contents), Instant::now());
    trial.run(TICKS).expect("the pattern is sound");
    began.elapsed().as_secs_f64() * 1e9
}

/// The times that a bullet is stepped. The peer's figure counts the emitter too.
fn steps(contents: &[u8]) -> f64 {
    let mut trial = start(contents);
    let step = |_| trial.run(1).map_or(0, |()| trial.pool().counts().flying);
    ((1..TICKS).map(step).sum::<usize>() as u32 + TICKS).into()
}

/// The files are the shipped ones, or those that `BULLETML_FILES` lists, a line each.
pub fn run() {
    let files: Vec<PathBuf> = match std::env::var("BULLETML_FILES") {
        Ok(list) => list.lines().map(PathBuf::from).collect(),
        Err(_) => data().files_in(&data().path("patterns")),
    };
    let mut rows = Vec::new();
    for file in files.iter().filter(|file| file.extension().is_some_and(|kind| kind == "xml")) {
        let contents = std::fs::read(file).expect("the pattern is there");
        let (times, bullets) = ((0..TRIES).map(|_| time(&contents)).collect(), steps(&contents));
        let peer = (0..TRIES).map(|_| peers::libbulletml(file)).collect();
        rows.push([bullets, median(times), median(peer) * bullets]);
    }
    println!(
        "| Bullets alive | Files | ns a bullet | libbulletml | libbulletml ÷ ours | Its median by file |"
    );
    println!("|---|---|---|---|---|---|");
    for (name, alive) in [
        ("any", 0.0..1e9),
        ("under 30", 0.0..30.0),
        ("30 to 300", 30.0..300.0),
        ("over 300", 300.0..1e9),
    ] {
        let rows = rows.iter().filter(|row| alive.contains(&(row[0] / f64::from(TICKS))));
        let [bullets, ours, theirs] =
            [0, 1, 2].map(|column| rows.clone().map(|row| row[column]).sum::<f64>());
        let ratios: Vec<_> = rows.map(|row| row[2] / row[1]).collect();
        if let files @ 1.. = ratios.len() {
            println!(
                "| {name} | {files} | {:.1} | {:.1} | {:.1}× | {:.1}× |",
                ours / bullets,
                theirs / bullets,
                theirs / ours,
                median(ratios)
            );
        }
    }
    let mut crowd = start(CROWD.as_bytes());
    let tick = nanoseconds(|| crowd.run(1).expect("the pattern is sound"));
    println!("\n{} bullets that all steer: {:.2} ms a tick.", crowd.bullets().count(), tick / 1e6);
}
