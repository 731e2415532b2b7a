//! From elements to steps. Each labelled element that is used becomes a routine.

use super::{
    PatternError, Program,
    expression::Expression,
    program::{Amount, Origin, Quantity, Step},
    xml::{Element, MOST_DEPTH},
};
use std::collections::BTreeMap;

/// The most parameters of one reference.
pub const MOST_PARAMETERS: usize = 64;

type Compiled<T = ()> = Result<T, PatternError>;

/// The names of the elements that one may hold.
fn children_of(name: &str) -> &'static str {
    match name {
        "bulletml" => "action bullet fire",
        "action" => {
            "fire fireRef wait repeat vanish changeDirection changeSpeed accel action actionRef"
        }
        "bullet" => "direction speed action actionRef",
        "fire" => "direction speed bullet bulletRef",
        "repeat" => "times action actionRef",
        "changeDirection" => "direction term",
        "changeSpeed" => "speed term",
        "accel" => "horizontal vertical term",
        "actionRef" | "bulletRef" | "fireRef" => "param",
        _ => "",
    }
}

#[derive(Default)]
struct Compiler<'a> {
    program: Program,
    is_horizontal: bool,
    /// By name and label. Of two alike, the later stands.
    labelled: BTreeMap<(&'a str, &'a str), &'a Element>,
    tops: Vec<&'a Element>,
    routines: Vec<&'a Element>,
    numbers: BTreeMap<*const Element, u32>,
}

pub fn compile(root: &Element) -> Compiled<Program> {
    if root.name != "bulletml" {
        return Err(root.error(format!("the file is a <{}>, not a <bulletml>", root.name)));
    }
    let is_horizontal = choose(root, &["none", "vertical", "horizontal"])? == "horizontal";
    let mut compiler = Compiler { is_horizontal, ..Compiler::default() };
    compiler.survey(root)?;
    if compiler.tops.is_empty() && !root.children.is_empty() {
        return Err(root.error("no <action> has a label that starts with \"top\""));
    }
    compiler.program.labels.push(String::new());
    let tops = std::mem::take(&mut compiler.tops);
    tops.iter().copied().chain(&root.children).for_each(|element| _ = compiler.routine(element));
    while let Some(&element) = compiler.routines.get(compiler.program.routines.len()) {
        compiler.program.routines.push(compiler.here());
        compiler.element(element)?;
        compiler.add(element, Step::Return);
    }
    let mut program = compiler.program;
    program.tops = program.routines[..tops.len()].to_vec();
    let mut known = vec![None; program.routines.len()];
    for routine in 0..known.len() {
        waits(&program, routine, &mut known, &mut Vec::new())?;
    }
    Ok(program)
}

/// An element's `type`, which is the first of these unless it says otherwise.
fn choose(element: &Element, kinds: &[&'static str]) -> Compiled<&'static str> {
    let given = element.kind.as_deref().map_or(kinds[0], str::trim);
    kinds.iter().copied().find(|&kind| kind == given).ok_or_else(|| {
        let (name, kinds) = (&element.name, kinds.join(", "));
        element.error(format!("<{name}> has no type \"{given:.40}\"; use one of {kinds}"))
    })
}

fn number(element: &Element) -> Compiled<Expression> {
    Expression::parse(&element.text)
        .map_err(|cause| element.error(format!("<{}>: {cause}", element.name)))
}

impl<'a> Compiler<'a> {
    /// Finds the labels, and any element that is out of its place.
    fn survey(&mut self, element: &'a Element) -> Compiled {
        let (name, allowed) = (&*element.name, children_of(&element.name));
        if let Some(label) = &element.label {
            self.labelled.insert((name, label), element);
            self.tops.extend((name == "action" && label.starts_with("top")).then_some(element));
        }
        element.children.iter().try_for_each(|child| {
            if allowed.split(' ').any(|allowed| allowed == child.name) {
                return self.survey(child);
            }
            let holds =
                if allowed.is_empty() { "no elements" } else { &allowed.replace(' ', ", ") };
            Err(child.error(format!("<{name}> cannot hold <{:.40}>; it holds {holds}", child.name)))
        })
    }

    fn routine(&mut self, element: &'a Element) -> u32 {
        *self.numbers.entry(element).or_insert_with(|| {
            self.routines.push(element);
            self.routines.len() as u32 - 1
        })
    }

    fn here(&self) -> u32 {
        self.program.steps.len() as u32
    }

    fn add(&mut self, element: &Element, step: Step) {
        self.program.steps.push(step);
        self.program.lines.push(element.line);
    }

    fn element(&mut self, element: &'a Element) -> Compiled {
        let step = match &*element.name {
            "action" => return element.children.iter().try_for_each(|child| self.element(child)),
            "fire" => {
                self.set_shot(element)?;
                let bullet =
                    element.first("bulletRef").map_or_else(|| element.needed("bullet"), Ok);
                return self.element(bullet?);
            }
            "bullet" => return self.bullet(element),
            "repeat" => {
                let times = element.needed("times")?;
                self.add(times, Step::Repeat(number(times)?));
                let start = self.here();
                self.element(
                    element.first("actionRef").map_or_else(|| element.needed("action"), Ok)?,
                )?;
                Step::Again(start)
            }
            "wait" => Step::Wait(number(element)?),
            "vanish" => Step::Vanish,
            "changeDirection" => self.change(element, [element.needed("direction")?])?,
            "changeSpeed" => self.change(element, [element.needed("speed")?])?,
            "accel" => {
                let parts = ["horizontal", "vertical"].map(|name| element.first(name));
                self.change(element, parts.into_iter().flatten())?
            }
            reference => self.call(element, reference.trim_end_matches("Ref"))?,
        };
        self.add(element, step);
        Ok(())
    }

    fn set_shot(&mut self, element: &Element) -> Compiled {
        for part in ["speed", "direction"].into_iter().filter_map(|name| element.first(name)) {
            self.add(part, Step::Set(self.amount(part)?));
        }
        Ok(())
    }

    fn bullet(&mut self, bullet: &'a Element) -> Compiled {
        self.set_shot(bullet)?;
        let label = bullet.label.as_ref().map_or(0, |label| {
            self.program.labels.push(label.clone());
            self.program.labels.len() as u32 - 1
        });
        let fire = self.here();
        self.add(bullet, Step::Vanish);
        for (index, action) in bullet.all("action").chain(bullet.all("actionRef")).enumerate() {
            if index > 0 {
                self.add(action, Step::Pause);
            }
            self.element(action)?;
        }
        if self.here() > fire + 1 {
            self.add(bullet, Step::Return);
        }
        self.program.steps[fire as usize] = Step::Fire { label, after: self.here() };
        Ok(())
    }

    fn call(&mut self, reference: &'a Element, name: &'a str) -> Compiled<Step> {
        let label = reference.label.as_deref().unwrap_or_default();
        let Some(&element) = self.labelled.get(&(name, label)) else {
            return Err(reference.error(format!("no <{name}> has the label \"{label:.40}\"")));
        };
        if reference.children.len() > MOST_PARAMETERS {
            return Err(reference.error(format!("it has over {MOST_PARAMETERS} parameters")));
        }
        let parameters = reference.children.iter().map(number).collect::<Compiled<_>>()?;
        Ok(Step::Call(self.routine(element), parameters))
    }

    fn change<'e>(
        &self,
        change: &Element,
        parts: impl IntoIterator<Item = &'e Element>,
    ) -> Compiled<Step> {
        let amounts = parts.into_iter().map(|part| self.amount(part)).collect::<Compiled<_>>()?;
        Ok(Step::Change { term: number(change.needed("term")?)?, amounts })
    }

    fn amount(&self, element: &Element) -> Compiled<Amount> {
        let (mut number, kinds) = (number(element)?, ["aim", "absolute", "relative", "sequence"]);
        let of = match (&*element.name, self.is_horizontal) {
            ("direction", _) => Quantity::Direction,
            ("speed", _) => Quantity::Speed,
            ("horizontal", false) | ("vertical", true) => Quantity::DriftX,
            _ => Quantity::DriftY,
        };
        if self.is_horizontal && of == Quantity::DriftY {
            number = Expression::Chain(number.into(), vec![(b'*', Expression::Number(-1.0))]);
        }
        let from = match choose(element, &kinds[usize::from(of != Quantity::Direction)..])? {
            "aim" => Origin::Aim,
            "relative" => Origin::Relative,
            "sequence" => Origin::Sequence,
            _ if self.is_horizontal && of == Quantity::Direction => Origin::Absolute(-90.0),
            _ => Origin::Absolute(0.0),
        };
        Ok(Amount { of, from, number })
    }
}

/// Whether a routine comes to a wait. One that comes back to itself first would never end.
fn waits(
    program: &Program,
    routine: usize,
    known: &mut [Option<bool>],
    callers: &mut Vec<usize>,
) -> Compiled<bool> {
    let mut at = program.routines[routine];
    callers.push(routine);
    while known[routine].is_none() {
        match program.steps[at as usize] {
            Step::Wait(Expression::Number(..1.0)) => {}
            Step::Wait(_) => known[routine] = Some(true),
            Step::Return => known[routine] = Some(false),
            Step::Fire { after, .. } => at = after - 1,
            Step::Call(called, _) if callers.contains(&(called as usize)) => {
                return Err(program.error(at, "this reference loops with no <wait>"));
            }
            Step::Call(..) if callers.len() > MOST_DEPTH => {
                return Err(program.error(at, format!("references nest over {MOST_DEPTH} deep")));
            }
            Step::Call(called, _) if waits(program, called as usize, known, callers)? => {
                known[routine] = Some(true)
            }
            _ => {}
        }
        at += 1;
    }
    callers.pop();
    Ok(known[routine] == Some(true))
}
