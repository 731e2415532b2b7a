//! Letters that the built-in font lacks. They come from the data folder's `fonts`, or else from the
//! system's. A large font takes a second to read, so that is done as a job, and only when needed.

use crate::{
    files::DataFolder,
    job::{self, Job},
};
use fyrox::gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font, FontResource};
use std::collections::BTreeMap;

pub struct Fonts {
    data: DataFolder,
    /// Each letter that the fonts lacked, and whether it has been looked for yet.
    letters: BTreeMap<char, bool>,
    search: Option<Job<(Vec<char>, Vec<Font>)>>,
}

impl Fonts {
    pub fn new(data: DataFolder) -> Self {
        Self { data, letters: BTreeMap::new(), search: None }
    }

    /// The text to draw now: a letter that is still being looked for is left blank.
    pub fn ready(&mut self, text: &str) -> String {
        let mut is_ready = |letter: char| {
            letter.is_ascii()
                || *self
                    .letters
                    .entry(letter)
                    .or_insert_with(|| has(&BUILT_IN_FONT.resource().data_ref(), letter))
        };
        text.chars().map(|letter| if is_ready(letter) { letter } else { ' ' }).collect()
    }

    /// Takes in the fonts that have been found, and looks for the letters that are still wanted.
    pub fn update(&mut self) {
        if let Some((letters, fonts)) = job::finish(&mut self.search) {
            for font in fonts.into_iter().map(FontResource::new_embedded) {
                for own in [&BUILT_IN_FONT, &BUILT_IN_BOLD] {
                    own.resource().data_ref().fallbacks.push(Some(font.clone()));
                }
            }
            self.letters.extend(letters.into_iter().map(|letter| (letter, true)));
        }
        let wanted: Vec<_> =
            self.letters.iter().filter(|(_, ready)| !**ready).map(|(&letter, _)| letter).collect();
        if self.search.is_none() && !wanted.is_empty() {
            let data = self.data.clone();
            self.search = Some(Job::begin(|| async move { (wanted.clone(), find(wanted, &data)) }));
        }
    }
}

fn has(font: &Font, letter: char) -> bool {
    font.inner.as_ref().is_some_and(|own| own.has_glyph(letter))
        || font.fallbacks.iter().flatten().any(|other| has(&other.data_ref(), letter))
}

/// Fonts that have these letters between them, as far as any do.
fn find(mut letters: Vec<char>, data: &DataFolder) -> Vec<Font> {
    let mut found = Vec::new();
    let mut try_font = |file: &[u8], letters: &mut Vec<char>| {
        // A font of coloured pictures has no outlines, and the engine would draw nothing of it.
        let draws = |face: &ttf_parser::Face, letter| {
            face.glyph_index(letter).and_then(|glyph| face.glyph_bounding_box(glyph)).is_some()
        };
        if ttf_parser::Face::parse(file, 0)
            .is_ok_and(|face| letters.iter().any(|&letter| draws(&face, letter)))
            && let Ok(font) = Font::from_memory(file, 1024, Default::default(), Vec::new())
        {
            letters.retain(|&letter| !has(&font, letter));
            found.push(font);
        }
    };
    for file in data.files_in(&data.path("fonts")) {
        try_font(&data.read(&file).unwrap_or_default(), &mut letters);
    }
    let mut system = fontdb::Database::new();
    if !letters.is_empty() {
        system.load_system_fonts();
    }
    // The engine reads only a collection's first face. Plain sans-serif ones suit the built-in font best.
    let mut faces: Vec<_> = system.faces().filter(|face| face.index == 0).collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != fontdb::Style::Normal,
            face.monospaced,
            !name.contains("Sans"),
            face.weight.0.abs_diff(400),
            name.len(),
        )
    });
    for face in faces {
        if !letters.is_empty() {
            system.with_face_data(face.id, |file, _| try_font(file, &mut letters));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    #[test]
    fn a_missing_letter_comes_from_the_mods_font_and_else_from_the_systems() {
        let hashes = |fonts: Vec<Font>| -> Vec<_> {
            fonts.into_iter().flat_map(|font| font.inner).map(|font| font.file_hash()).collect()
        };
        let none = DataFolder::in_memory([]);
        let letters = vec!['Ж', 'λ', 'é'];
        let system = find(letters.clone(), &none);
        let is_found = |&letter: &char| system.iter().any(|font| has(font, letter));
        assert!(letters.iter().all(is_found), "`./run setup` installs a font that has them");

        let own = BUILT_IN_BOLD.data_source.as_ref().unwrap().bytes.to_vec().leak();
        let modded = DataFolder::in_memory([(Path::new("fonts/own.ttf"), &*own)]);
        let bold = BUILT_IN_BOLD.resource().data_ref().inner.as_ref().unwrap().file_hash();
        let found = hashes(find(letters, &modded));
        assert!(found[0] == bold && found.len() > 1 && !hashes(system).contains(&bold));
    }
}
