//! Where each thing lies in the panel, and what a drag over it means.

use super::document::{Group, LANES, Stage};
use fyrox::core::math::Rect;
use stormbow_game::{battle::OPENING_SECONDS, kit::Point};

pub type Place = Rect<f32>;

pub const WIDTH: f32 = 1080.0;
/// The lanes' names lie left of this.
pub const GUTTER: f32 = 76.0;
pub const CHIP: Point = Point::new(88.0, 34.0);
/// Of a chip's width, its picture has this much, and its count the rest.
pub const PICTURE: f32 = 38.0;
pub const HEADING: f32 = 24.0;
pub const PLOT: f32 = 64.0;
const TILE: f32 = 44.0;
/// The last wave is shown with this long after it.
const TAIL_SECONDS: f32 = 12.0;
const MOST_IN_A_GROUP: f32 = 10_000.0;

#[derive(Default)]
pub struct Chart {
    /// Each monster that can be dragged in.
    pub palette: Vec<(Place, String)>,
    /// Each wave, from its heading to the foot of the plots.
    pub waves: Vec<Place>,
    /// Each of [`LANES`], and last the one for groups that name none.
    pub lanes: Vec<Place>,
    pub chips: Vec<(Place, Group)>,
    /// Of the wall, and of the crowd.
    pub plots: [Place; 2],
    pub pixels_a_second: f32,
}

/// A group in the hand.
pub struct Drag {
    pub old: Group,
    pub new: Group,
    /// Where the pointer went down, and how far that is from the chip's left edge.
    from: Point,
    grip: f32,
    /// It has hold of the count, and not of the picture.
    is_counting: bool,
    /// A new group counts only once it is over the lanes.
    pub is_placed: bool,
}

impl Chart {
    /// It spans at least `seconds`.
    pub fn of(stage: &Stage, monsters: &[String], seconds: f32) -> Self {
        let across = ((WIDTH - GUTTER) / TILE) as usize;
        let tile = |index: usize| {
            Place::new(
                GUTTER + (index % across) as f32 * TILE,
                4.0 + (index / across) as f32 * TILE,
                TILE - 3.0,
                TILE - 3.0,
            )
        };
        let palette: Vec<_> =
            monsters.iter().enumerate().map(|(index, name)| (tile(index), name.clone())).collect();
        let top = 8.0 + monsters.len().div_ceil(across) as f32 * TILE;
        let length = OPENING_SECONDS + stage.wave_seconds.iter().sum::<f32>() + TAIL_SECONDS;
        let pixels_a_second = (WIDTH - GUTTER) / length.max(seconds);
        let mut chart = Self { palette, pixels_a_second, ..Self::default() };
        let mut left = GUTTER + OPENING_SECONDS * pixels_a_second;
        for seconds in &stage.wave_seconds {
            chart.waves.push(Place::new(left, top, seconds * pixels_a_second, 0.0));
            left += seconds * pixels_a_second;
        }
        let mut foot = top + HEADING;
        for lane in (0..LANES.len()).map(Some).chain([None]) {
            let height = chart.stack(stage.groups.iter().filter(|group| group.lane == lane), foot);
            chart.lanes.push(Place::new(0.0, foot, WIDTH, height));
            foot += height;
        }
        chart.plots = [0.0, 1.0]
            .map(|row| Place::new(GUTTER, foot + 8.0 + row * (PLOT + 8.0), WIDTH - GUTTER, PLOT));
        let height = chart.height() - top;
        chart.waves.iter_mut().for_each(|wave| wave.size.y = height);
        chart
    }

    pub fn height(&self) -> f32 {
        self.plots[1].y() + PLOT + 4.0
    }

    fn left_of(&self, group: &Group) -> f32 {
        self.waves[group.wave].x() + group.at * self.pixels_a_second
    }

    /// Lays out one lane's chips so that none hides another, and gives the lane's height.
    fn stack<'a>(&mut self, groups: impl Iterator<Item = &'a Group>, top: f32) -> f32 {
        let mut groups: Vec<_> = groups.map(|group| (self.left_of(group), group)).collect();
        groups.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut row_ends = vec![0.0];
        for (left, group) in groups {
            let row = row_ends.iter().position(|&end| end <= left).unwrap_or_else(|| {
                row_ends.push(0.0);
                row_ends.len() - 1
            });
            row_ends[row] = left + CHIP.x;
            let position = Point::new(left, top + 3.0 + row as f32 * (CHIP.y + 2.0));
            self.chips.push((Place { position, size: CHIP }, group.clone()));
        }
        row_ends.len() as f32 * (CHIP.y + 2.0) + 4.0
    }

    pub fn chip_at(&self, point: Point) -> Option<&(Place, Group)> {
        self.chips.iter().find(|(place, _)| place.contains(point))
    }

    pub fn monster_at(&self, point: Point) -> Option<&str> {
        self.palette.iter().find(|(place, _)| place.contains(point)).map(|(_, name)| &**name)
    }

    pub fn wave_at(&self, point: Point) -> Option<usize> {
        self.waves.iter().position(|wave| wave.contains(point))
    }

    /// What a press takes hold of.
    pub fn grab(&self, from: Point) -> Option<Drag> {
        let fresh = |name: &str| {
            (PICTURE / 2.0, Group { monster: name.to_owned(), count: 5, ..Group::default() })
        };
        let chip = self.chip_at(from).map(|(place, group)| (from.x - place.x(), group.clone()));
        let (grip, old) = chip.or(self.monster_at(from).map(fresh))?;
        let (is_counting, is_placed) = (grip > PICTURE, old.index.is_some());
        Some(Drag { new: old.clone(), old, from, grip, is_counting, is_placed })
    }

    /// Has a drag follow the pointer: by half seconds, or by a count that grows ever faster.
    pub fn drag(&self, drag: &mut Drag, to: Point) {
        let Drag { old, new, from, .. } = drag;
        if drag.is_counting {
            let steps = (to.x - from.x + from.y - to.y) / 6.0;
            return new.count = counted(old.count, steps + steps.powi(3) / 300.0);
        }
        let lane =
            self.lanes.iter().position(|lane| (lane.y()..lane.y() + lane.h()).contains(&to.y));
        let Some(lane) = lane.filter(|_| (to - *from).norm() > 3.0 && !self.waves.is_empty())
        else {
            return;
        };
        let left = to.x - drag.grip;
        new.wave = self.waves.iter().rposition(|wave| wave.x() <= left + 8.0).unwrap_or_default();
        let wave = self.waves[new.wave];
        let halves = (left - wave.x()).min(wave.w()).max(0.0) / self.pixels_a_second * 2.0;
        (new.at, new.lane) = (halves.round() / 2.0, (lane < LANES.len()).then_some(lane));
        drag.is_placed = true;
    }

    /// Where a dragged group's chip is shown.
    pub fn place_of(&self, drag: &Drag) -> Place {
        let own =
            self.chips.iter().find(|(_, group)| *group == drag.old && group.lane == drag.new.lane);
        let top = own
            .map_or(self.lanes[drag.new.lane.unwrap_or(LANES.len())].y() + 3.0, |(place, _)| {
                place.y()
            });
        Place { position: Point::new(self.left_of(&drag.new), top), size: CHIP }
    }
}

/// A count with some more or fewer, held within what a file allows.
pub fn counted(count: u32, more: f32) -> u32 {
    (count as f32 + more.trunc()).clamp(1.0, MOST_IN_A_GROUP) as u32
}
