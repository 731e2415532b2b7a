//! Changing a script field by name, as `--set` does.

use crate::{
    files::parse_whole as whole,
    kit::{Point, engine::*, script_name},
};
use std::str::FromStr;

/// `NODE.FIELD=VALUE`. A field inside a group has a dotted path, such as `Arc.forks.count`.
#[derive(Clone, Debug)]
pub struct Setting {
    path: String,
    value: String,
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (path, value) = text
            .split_once('=')
            .filter(|(path, _)| path.contains('.'))
            .ok_or("write it as NODE.FIELD=VALUE")?;
        Ok(Self { path: path.trim().to_owned(), value: value.trim().to_owned() })
    }
}

impl Setting {
    /// Sets the field on every node of that name.
    pub fn apply(&self, graph: &mut Graph) -> Result<(), String> {
        let names: Vec<_> =
            graph.pair_iter().map(|(handle, node)| (handle, node.name().to_owned())).collect();
        // A node's name may hold dots too, so the longest name that fits is the one meant.
        let fitting = names
            .iter()
            .filter_map(|(_, name)| Some((name, self.path.strip_prefix(name)?.strip_prefix('.')?)));
        let Some((name, field)) = fitting.max_by_key(|(name, _)| name.len()) else {
            let name = self.path.split('.').next().unwrap_or_default();
            return Err(format!("--set {}: no node is named \"{name}\"", self.path));
        };
        for (node, _) in names.iter().filter(|(_, other)| other == name) {
            let mut outcome = None;
            for script in graph[*node].scripts_mut() {
                let owner = script_name(script);
                script.resolve_path_mut(field, &mut |found| {
                    if let (Ok(found), None) = (found, &outcome) {
                        let hint = |wanted| {
                            format!("{owner}.{field} cannot be \"{}\"; give {wanted}", self.value)
                        };
                        outcome = Some(assign(found, &self.value, &names).map_err(hint));
                    }
                });
            }
            let unknown = || Err(format!("none of its scripts has a field \"{field}\""));
            outcome.unwrap_or_else(unknown).map_err(|cause| format!("node \"{name}\": {cause}"))?;
        }
        Ok(())
    }
}

/// Sets a field from text. The error says what the text should have been.
fn assign(
    field: &mut dyn Reflect,
    text: &str,
    nodes: &[(Handle<Node>, String)],
) -> Result<(), String> {
    let mut assignment = Assignment { field, text, outcome: None };
    assignment.try_as::<f32>("a number", text.parse().ok());
    assignment.try_as::<u32>("a whole number, 0 or more, within the field's range", whole(text));
    assignment.try_as::<u64>("a whole number, 0 or more", whole(text));
    assignment.try_as::<bool>("true or false", text.parse().ok());
    assignment.try_as("text", Some(text.to_owned()));
    assignment.try_as(
        "two numbers, as X,Y",
        list(text, |item| item.parse().ok()).map(|[x, y]| Point::new(x, y)),
    );
    let color = list(text, whole).or(list(text, whole).map(|[r, g, b]| [r, g, b, 255]));
    assignment.try_as(
        "R,G,B or R,G,B,A, each from 0 to 255",
        color.map(|[r, g, b, a]| Color::from_rgba(r, g, b, a)),
    );
    let node = nodes.iter().find(|(_, name)| name == text).map(|&(node, _)| node);
    assignment
        .try_as("the name of a node, or none", node.or((text == "none").then_some(Handle::NONE)));
    crate::kit::for_each_choice!(try_as_choice(&mut assignment));
    assignment
        .outcome
        .unwrap_or_else(|| Err("a field inside it, or choose it in the editor".to_owned()))
}

fn list<T, const N: usize>(text: &str, read: fn(&str) -> Option<T>) -> Option<[T; N]> {
    let items: Option<Vec<T>> = text.split(',').map(|item| read(item.trim())).collect();
    items?.try_into().ok()
}

struct Assignment<'a> {
    field: &'a mut dyn Reflect,
    text: &'a str,
    outcome: Option<Result<(), String>>,
}

impl Assignment<'_> {
    /// Decides the outcome if the field is a `T`.
    fn try_as<T: Reflect>(&mut self, wanted: &str, mut value: Option<T>) {
        self.field.downcast_mut::<T>(&mut |field| {
            if let Some(field) = field {
                self.outcome =
                    Some(value.take().map(|value| *field = value).ok_or_else(|| wanted.to_owned()));
            }
        });
    }
}

/// A choice is its variant's name, and its value in brackets if it has one: `Depth(2)`.
fn try_as_choice<T: Reflect + FromStr + strum::VariantNames>(assignment: &mut Assignment) {
    let bracketed = assignment.text.strip_suffix(')').and_then(|text| text.split_once('('));
    let choice = bracketed.map_or(assignment.text, |(name, _)| name).parse::<T>().ok().and_then(
        |mut choice| {
            let mut complete = false;
            choice.fields_mut(&mut |fields| {
                complete = match (fields, bracketed) {
                    ([field], Some((_, inner))) => {
                        assign(field.value.field_value_as_reflect_mut(), inner, &[]).is_ok()
                    }
                    (fields, inner) => fields.is_empty() && inner.is_none(),
                };
            });
            complete.then_some(choice)
        },
    );
    let forms = T::VARIANTS.iter().map(|&name| {
        let mut has_value = false;
        name.parse::<T>()
            .iter()
            .for_each(|choice| choice.fields_ref(&mut |fields| has_value = !fields.is_empty()));
        if has_value { format!("{name}(NUMBER)") } else { name.to_owned() }
    });
    assignment.try_as(&format!("one of {}", forms.collect::<Vec<_>>().join(", ")), choice);
}
