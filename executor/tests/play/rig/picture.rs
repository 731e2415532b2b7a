//! A screenshot of one window.

pub type Rgb = [u8; 3];

pub struct Picture {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    /// Cuts a window out of the 32-bit XWD file that Xvfb keeps its screen in.
    pub fn from_xwd(
        file: &[u8],
        (left, top): (usize, usize),
        (width, height): (usize, usize),
    ) -> Self {
        let field =
            |index: usize| u32::from_be_bytes(file[index * 4..][..4].try_into().unwrap()) as usize;
        let (start, line) = (field(0) + field(19) * 12, field(12));
        let pixel = |index: usize| {
            let at = start + (top + index / width) * line + (left + index % width) * 4;
            [file[at + 2], file[at + 1], file[at]]
        };
        Self { width, pixels: (0..width * height).map(pixel).collect() }
    }

    pub fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    /// Every pixel that passes a test.
    pub fn find(&self, wanted: impl Fn(usize, usize, Rgb) -> bool) -> Vec<(usize, usize)> {
        let all = (0..self.pixels.len()).map(|index| (index % self.width, index / self.width));
        all.filter(|&(x, y)| wanted(x, y, self.at(x, y))).collect()
    }

    /// The pixels within a few levels of a colour.
    pub fn count(&self, color: Rgb) -> usize {
        self.pixels.iter().filter(|&&pixel| Self::distance(pixel, color) < 12).count()
    }

    pub fn distance(a: Rgb, b: Rgb) -> u8 {
        (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap()
    }

    /// The middle of each clump of some pixels; a clump has no gap wider than `gap`.
    pub fn clumps(mut pixels: Vec<(usize, usize)>, gap: usize) -> Vec<(f32, f32)> {
        let mut middles = Vec::new();
        while let Some(seed) = pixels.pop() {
            let (mut clump, mut grown) = (vec![seed], 0);
            while let Some(&(x, y)) = clump.get(grown) {
                clump.extend(pixels.extract_if(.., |other| {
                    other.0.abs_diff(x) <= gap && other.1.abs_diff(y) <= gap
                }));
                grown += 1;
            }
            let mean = |axis: fn(&(usize, usize)) -> usize| {
                clump.iter().map(axis).sum::<usize>() as f32 / clump.len() as f32
            };
            middles.push((mean(|pixel| pixel.0), mean(|pixel| pixel.1)));
        }
        middles
    }
}
