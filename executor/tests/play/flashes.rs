//! WCAG 2.3.1, measured in rendered frames: no more than three large flashes in any second.
//!
//! A pixel's transition is a change of a tenth of full luminance, whose darker end is under 0.8, or
//! the guideline's change of saturated red. One is large if, within a tenth of a second, it is made
//! the same way by a quarter of any patch that is a third of the screen each way. Two opposite
//! ones are a flash.

use crate::{rig::Screen, stormbow};
use image::RgbImage;
use serde_json::{Value, json};

const RATE: usize = 60;
const TOGETHER: usize = RATE / 10;
/// The screen is this many cells each way, and a patch begins at each.
const CELLS: usize = 12;
const PATCH: usize = CELLS / 3;

fn linear([r, g, b]: [u8; 3]) -> [f32; 3] {
    [r, g, b]
        .map(|level| f32::from(level) / 255.0)
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

/// Each gives a level in which a change of 1 is a transition.
const MEASURES: [fn([f32; 3]) -> f32; 2] = [
    |[r, g, b]| (0.2126 * r + 0.7152 * g + 0.0722 * b).min(0.9) / 0.1,
    |[r, g, b]| if r >= 0.8 * (r + g + b) { (r - g - b) * 320.0 / 20.0 } else { 0.0 },
];

#[derive(Clone, Copy)]
struct Pixel {
    /// The lowest and highest level since its last transition.
    range: [f32; 2],
    /// Whether that was a rise, and its frame.
    last: Option<(bool, usize)>,
}

impl Pixel {
    fn see(&mut self, level: f32, frame: usize) {
        let [low, high] = [self.range[0].min(level), self.range[1].max(level)];
        self.range = [low, high];
        if high - low >= 1.0 {
            *self = Self { range: [level; 2], last: Some((level == high, frame)) };
        }
    }
}

/// The most large flashes in any second, and the largest share of a patch that changed together.
fn flashes(frames: &[RgbImage], measure: fn([f32; 3]) -> f32) -> (f32, f32) {
    let (width, height) = (frames[0].width() as usize, frames[0].height() as usize);
    let mut pixels = vec![Pixel { range: [f32::MAX, f32::MIN], last: None }; width * height];
    let corners: Vec<_> =
        (0..=CELLS - PATCH).flat_map(|x| (0..=CELLS - PATCH).map(move |y| (x, y))).collect();
    let (mut transitions, mut largest) = (vec![Vec::<(bool, usize)>::new(); corners.len()], 0.0f32);
    for (frame, picture) in frames.iter().enumerate() {
        let mut changed = [[[0.0; 2]; CELLS]; CELLS];
        for (index, (pixel, color)) in pixels.iter_mut().zip(picture.pixels()).enumerate() {
            pixel.see(measure(linear(color.0)), frame);
            if let Some((rose, _)) = pixel.last.filter(|(_, at)| frame - at < TOGETHER) {
                changed[index % width * CELLS / width][index / width * CELLS / height]
                    [usize::from(rose)] += 9.0 / (width * height) as f32;
            }
        }
        for (&(x, y), seen) in corners.iter().zip(&mut transitions) {
            let share = |way: usize| {
                changed[x..x + PATCH]
                    .iter()
                    .flat_map(|column| &column[y..y + PATCH])
                    .map(|cell| cell[way])
                    .sum::<f32>()
            };
            let (rose, share) = (share(1) > share(0), share(0).max(share(1)));
            largest = largest.max(share);
            if share > 0.25 && seen.last().is_none_or(|last| last.0 != rose) {
                seen.push((rose, frame));
            }
        }
    }
    let in_a_second = |seen: &Vec<(bool, usize)>| {
        (0..seen.len())
            .map(|from| seen[from..].partition_point(|next| next.1 < seen[from].1 + RATE))
            .max()
    };
    (transitions.iter().filter_map(in_a_second).max().unwrap_or(0) as f32 / 2.0, largest)
}

#[test]
fn the_measure_counts_a_strobe_only_if_it_is_large() {
    let strobe = |side: u32, color: [u8; 3], measure| {
        let frame = |frame: usize| {
            RgbImage::from_fn(96, 96, |x, y| {
                image::Rgb(if frame % 12 < 6 && x.max(y) < side { color } else { [0; 3] })
            })
        };
        flashes(&(0..2 * RATE).map(frame).collect::<Vec<_>>(), MEASURES[measure]).0
    };
    assert_eq!(
        [
            strobe(17, [110; 3], 0),
            strobe(15, [255; 3], 0),
            strobe(96, [80; 3], 0),
            strobe(17, [120, 0, 0], 1)
        ],
        [5.0, 0.0, 0.0, 5.0]
    );
}

/// All the research but for damage, in the most crowded stage, which also has the most mana. The bow sweeps to
/// lay the longest lines of arrows, and lightning is cast whenever it can be. Being weak,
/// it leaves the biggest crowd to be struck.
#[test]
fn the_worst_lightning_barrage_flashes_at_most_three_times_a_second() {
    let levels = [
        "rate",
        "arrows",
        "critical",
        "storm_arrows",
        "mana",
        "conduction",
        "wall",
        "tower",
        "moat",
        "knockback",
    ]
    .map(|id| (id.to_owned(), json!(99)));
    let levels = serde_json::Map::from_iter(levels);
    film_and_count(json!({"stage": 27, "seed": 1, "bow": "galebow", "levels": levels}), 1, 26);
}

/// Endless play has boons too, and by this wave its monsters outlast them all. Every spell is cast.
#[test]
fn every_boon_at_once_flashes_at_most_three_times_a_second() {
    let boons =
        include_str!("../../../data/campaign/boons.toml").split("[[boon]]\nid = \"").skip(1);
    let boons: Vec<_> = boons.filter_map(|entry| entry.split('"').next()).collect();
    let levels = json!({"fire": 1, "ice": 1, "wall": 99, "mana": 99});
    let start = json!({"stage": 31, "seed": 1, "bow": "galebow", "levels": levels, "wave": 40, "boons": boons});
    film_and_count(start, 3, 9);
}

/// Films a battle from a second, with some spells cast in turn.
fn film_and_count(start: Value, spells: i32, from: u32) {
    let screen = Screen::new();
    let mut orders = vec![[0, 1, 0, 0]];
    for tick in (0..4800i32).step_by(4) {
        let y = 280 + (tick * 6 % 720 - 360).abs();
        orders.extend([[tick, 0, 1000, y], [tick, 4 + tick / 120 % spells, 800, 460]]);
    }
    let replay = json!({"rules": "", "start": start, "outcome": "running", "ticks": 4800, "hash": "", "orders": orders});
    let file = screen.folder.path().join("barrage.json");
    std::fs::write(&file, json!({"version": 1, "data": replay}).to_string()).unwrap();

    for (speed, seconds) in [("1", 4), ("4", 4)] {
        let folder = screen.folder.path().join(speed);
        let options =
            format!("--from {from} --rate {RATE} --width 480 --seconds {seconds} --speed {speed}");
        screen.run(stormbow().arg("film").args([&file, &folder]).args(options.split(' ')));
        let open = |frame| image::open(folder.join(format!("{frame:05}.png"))).unwrap().into_rgb8();
        let frames: Vec<_> = (0..seconds * RATE).map(open).collect();
        let [(general, largest), (red, _)] = MEASURES.map(|measure| flashes(&frames, measure));
        println!(
            "{speed}×: {general} flashes and {red} red ones in a second; the largest change is {largest:.2} of a patch"
        );
        assert!(largest > 0.25, "the barrage was not in the film");
        assert!(general <= 3.0 && red <= 3.0, "{general} and {red} at {speed}×");
    }
}
