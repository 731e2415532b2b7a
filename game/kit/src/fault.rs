//! What can be wrong with a setting, in the words that the game, `check` and the editor all use.
//!
//! A field's range is declared once, in its `#[reflect(min_value, max_value)]`. The engine applies
//! that only to the inspector's widget, so [`check_fields`] applies it to the value.

use super::{Point, engine::*};
use fyrox::plugin::error::GameError;
use std::any::Any;

/// One bad setting of a script.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{field} {cause}")]
pub struct Fault {
    /// The field's path within its script, such as `forks.count`.
    pub field: String,
    /// What is wrong with it.
    pub cause: Cause,
}

/// Why a setting is bad, and what to do about it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    /// A number is outside its range, or is not a number.
    #[error("is {value}; it must be from {min} to {max}")]
    OutOfRange {
        /// The number, as text.
        value: String,
        /// The least allowed.
        min: f64,
        /// The most allowed.
        max: f64,
    },
    /// A handle that must lead to a node with the named script is empty.
    #[error("is not set; choose a node that has a {0} script")]
    Unset(&'static str),
    /// A handle leads to a node that no longer exists.
    #[error("points to a deleted node; choose another node")]
    Deleted,
    /// A handle leads to a node that lacks the named script.
    #[error("points to \"{0}\"; choose a node that has a {1} script")]
    LacksScript(String, &'static str),
    /// A rule that one script adds, such as a limit on two fields together.
    #[error("{0}")]
    Rule(String),
}

impl Fault {
    /// A fault in the named field.
    pub fn new(field: &str, cause: Cause) -> Self {
        Self { field: field.to_owned(), cause }
    }

    /// The whole sentence: the node, the script, the field and the cause.
    pub fn describe(&self, node: &Node, script: &dyn Reflect) -> String {
        format!("node \"{}\": {}.{self}", node.name(), script_name(script))
    }
}

impl From<Fault> for GameError {
    fn from(fault: Fault) -> Self {
        Self::user(fault)
    }
}

/// A script's type name without its module path.
pub fn script_name(script: &dyn Reflect) -> &'static str {
    let path = script.type_name();
    path.rsplit("::").next().unwrap_or(path)
}

/// A script whose settings can be checked.
pub trait Settings: Reflect + Sized {
    /// The script's own rules, beyond each field's range.
    fn check_rules(&self, _graph: &Graph) -> Result<(), Fault> {
        Ok(())
    }

    /// The first bad setting, if there is one.
    fn check(&self, graph: &Graph) -> Result<(), Fault> {
        check_fields(self, graph)?;
        self.check_rules(graph)
    }
}

/// Checks that a handle leads to a node with the script `T`, which is called `name`.
pub fn check_link<T: ScriptTrait>(
    graph: &Graph,
    field: &str,
    node: Handle<Node>,
    name: &'static str,
) -> Result<(), Fault> {
    let cause = match graph.try_get_node(node) {
        Ok(node) if node.has_script::<T>() => return Ok(()),
        Ok(node) => Cause::LacksScript(node.name().to_owned(), name),
        Err(_) => Cause::Unset(name),
    };
    Err(Fault::new(field, cause))
}

/// Checks every number against its range and every handle against the graph, in nested settings
/// too. Allocates only to report a fault.
pub fn check_fields(settings: &dyn Reflect, graph: &Graph) -> Result<(), Fault> {
    check_fields_by(settings, &mut |node| graph.is_valid_handle(node))
}

/// The settings with which a script last passed. Reading fields by reflection is far slower than
/// comparing them, so it is done only when they change.
#[derive(Default)]
pub(crate) struct Passed<T> {
    settings: Option<T>,
    /// The handles among them.
    nodes: Vec<Handle<Node>>,
}

impl<T: Settings + Clone + PartialEq> Passed<T> {
    /// As [`Settings::check`].
    #[inline]
    pub fn check(&mut self, script: &T, graph: &Graph) -> Result<(), Fault> {
        let is_there = |&node: &Handle<Node>| graph.is_valid_handle(node);
        if self.settings.as_ref() != Some(script) || !self.nodes.iter().all(is_there) {
            self.settings = None;
            self.nodes.clear();
            check_fields_by(script, &mut |node| {
                self.nodes.push(node);
                is_there(&node)
            })?;
            self.settings = Some(script.clone());
        }
        script.check_rules(graph)
    }
}

type IsThere<'a> = &'a mut dyn FnMut(Handle<Node>) -> bool;

fn check_fields_by(settings: &dyn Reflect, is_there: IsThere) -> Result<(), Fault> {
    let mut result = Ok(());
    settings.fields_ref(&mut |fields| {
        result = fields.iter().try_for_each(|field| check_field(field, is_there));
    });
    result
}

fn check_field(field: &FieldRef, is_there: IsThere) -> Result<(), Fault> {
    let value = field.value.field_value_as_any_ref();
    if let (Some(min), Some(max)) = (field.min_value, field.max_value) {
        return match out_of_range(value, min as f32, max as f32) {
            Some(value) => Err(Fault::new(field.name, Cause::OutOfRange { value, min, max })),
            None => Ok(()),
        };
    }
    if let Some(&node) = setting::<Handle<Node>>(value) {
        let deleted = node.is_some() && !is_there(node);
        return if deleted { Err(Fault::new(field.name, Cause::Deleted)) } else { Ok(()) };
    }
    check_fields_by(field.value.field_value_as_reflect(), is_there).map_err(|inner| {
        // The unnamed field of a choice, as in `Depth(2.0)`, goes by the name of the choice.
        let field = match inner.field.contains('@') {
            true => field.name.to_owned(),
            false => format!("{}.{}", field.name, inner.field),
        };
        Fault { field, ..inner }
    })
}

fn out_of_range(value: &dyn Any, min: f32, max: f32) -> Option<String> {
    let fits = |number: f32| (min..=max).contains(&number);
    if let Some(&number) = setting::<f32>(value) {
        (!fits(number)).then(|| format!("{number:?}"))
    } else if let Some(&count) = setting::<u32>(value) {
        (!fits(count as f32)).then(|| count.to_string())
    } else {
        let point = setting::<Point>(value)?;
        (!fits(point.x) || !fits(point.y)).then(|| format!("({:?}, {:?})", point.x, point.y))
    }
}

fn setting<T: 'static>(value: &dyn Any) -> Option<&T> {
    let inheritable = value.downcast_ref::<InheritableVariable<T>>();
    inheritable.map(|variable| &**variable).or_else(|| value.downcast_ref())
}
