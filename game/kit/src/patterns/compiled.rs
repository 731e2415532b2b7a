//! A file and its program, which a weapon shares with the runs that it starts.

use super::{BulletMl, PatternError, Program};
use crate::engine::*;
use std::sync::{Arc, OnceLock};

#[derive(Clone, Default)]
pub struct Compiled(Arc<Shared>);

#[derive(Default)]
struct Shared {
    file: BulletMl,
    program: Program,
    /// Its first fault, as it was compiled or as it ran.
    fault: OnceLock<PatternError>,
}

impl Compiled {
    pub fn new(file: BulletMl) -> Self {
        let fault = OnceLock::new();
        let program =
            Program::new(&file.text).map_err(|error| fault.set(error)).unwrap_or_default();
        Self(Arc::new(Shared { file, program, fault }))
    }

    /// That of its file's text.
    pub fn hash(&self) -> u64 {
        self.0.file.hash
    }

    pub fn program(&self) -> &Program {
        &self.0.program
    }

    pub fn fail(&self, error: PatternError) {
        self.0.fault.set(error).ok();
    }

    /// Its fault, after its file's name and line.
    pub fn fault(&self) -> Option<String> {
        let PatternError { line, cause } = self.0.fault.get()?;
        Some(format!("{}:{line}: {cause}", self.0.file.name))
    }
}

/// A hot reload carries the text, and the new code compiles it again.
impl Visit for Compiled {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut file = self.0.file.clone();
        file.visit(name, visitor)?;
        if visitor.is_reading() {
            *self = Self::new(file);
        }
        Ok(())
    }
}
