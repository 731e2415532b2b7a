//! A part's notes, from their text.

#[derive(Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    pub gain: f32,
    /// The step at which it begins, and how many it lasts.
    pub step: usize,
    pub steps: usize,
}

pub fn read(text: &str, repeat: u32) -> Result<Vec<Note>, String> {
    let once = text.split_whitespace().filter(|&word| word != "|");
    let words: Vec<_> = (0..repeat).flat_map(|_| once.clone()).collect();
    let mut notes = Vec::new();
    for (step, word) in words.iter().enumerate().filter(|(_, word)| !["-", "."].contains(word)) {
        let steps = 1 + words[step + 1..].iter().take_while(|&&word| word == "-").count();
        let gain = if word.ends_with('?') { 0.45 } else { 1.0 };
        for name in word.trim_end_matches('?').split('+') {
            let hertz = hertz(name).ok_or_else(|| format!("\"{name}\" is not a note"))?;
            notes.push(Note { hertz, gain, step, steps });
        }
    }
    Ok(notes)
}

fn hertz(name: &str) -> Option<f32> {
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let natural = "C D EF G A B".find(letter.get(..1)?)? as f32;
    let accidental = ["b", "", "#"].iter().position(|&sign| sign == &letter[1..])? as f32 - 1.0;
    let from_a4 = natural + accidental - 9.0 + (octave.parse::<f32>().ok()? - 4.0) * 12.0;
    Some(440.0 * (from_a4 / 12.0).exp2())
}
