//! A file as a tree of elements. Its DOCTYPE is passed over, and no entity of it is expanded.

use super::PatternError;
use quick_xml::{Reader, events::Event};

/// How deep elements, brackets and references with no wait may nest.
pub const MOST_DEPTH: usize = 100;

#[derive(Default)]
pub struct Element {
    pub name: String,
    pub label: Option<String>,
    /// Its `type`.
    pub kind: Option<String>,
    pub text: String,
    pub children: Vec<Element>,
    pub line: u32,
}

impl Element {
    pub fn error(&self, cause: impl Into<String>) -> PatternError {
        PatternError { line: self.line, cause: cause.into() }
    }

    /// Its children of one name.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// The first of them.
    pub fn first(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// The same, where there must be one.
    pub fn needed(&self, name: &str) -> Result<&Self, PatternError> {
        self.first(name).ok_or_else(|| self.error(format!("<{}> needs a <{name}>", self.name)))
    }
}

/// Gives the outermost element.
pub fn parse(text: &str) -> Result<Element, PatternError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut counted, mut line) = (0, 1);
    let mut line_at = |place: u64| {
        let passed = text.as_bytes().get(counted..place as usize).unwrap_or_default();
        counted += passed.len();
        line += passed.iter().filter(|&&byte| byte == b'\n').count() as u32;
        line
    };
    let (mut outer, mut open) = (Vec::new(), Element::default());
    loop {
        let line = line_at(reader.buffer_position());
        let event = reader.read_event().map_err(|error| PatternError {
            line: line_at(reader.error_position()),
            cause: std::error::Error::source(&error).unwrap_or(&error).to_string(),
        })?;
        match event {
            Event::Start(tag) => {
                let name = tag.local_name().as_ref().to_owned();
                outer.push(std::mem::replace(
                    &mut open,
                    Element { name, line, ..Element::default() },
                ));
                if outer.len() > MOST_DEPTH {
                    return Err(open.error(format!("elements nest over {MOST_DEPTH} deep")));
                }
                for attribute in tag.attributes().with_checks(false) {
                    let attribute = attribute.map_err(|error| open.error(error.to_string()))?;
                    match attribute.key.as_ref() {
                        "label" => open.label = Some(attribute.value.into_owned()),
                        "type" => open.kind = Some(attribute.value.into_owned()),
                        _ => {}
                    }
                }
            }
            Event::End(_) => {
                let closed = std::mem::replace(&mut open, outer.pop().unwrap_or_default());
                if outer.is_empty() {
                    return Ok(closed);
                }
                open.children.push(closed);
            }
            Event::Text(text) => open.text += &text,
            Event::CData(text) => open.text += &text,
            Event::GeneralRef(name) => open.text += &format!("&{};", &*name),
            Event::Eof if outer.is_empty() => {
                return Err(PatternError { line, cause: "there is no <bulletml>".to_owned() });
            }
            Event::Eof => return Err(open.error(format!("<{}> is never closed", open.name))),
            _ => {}
        }
    }
}
