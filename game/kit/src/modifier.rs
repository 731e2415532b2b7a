//! Changing a number in play without overwriting its setting.

use super::engine::*;

/// Turns a setting into the number in play: `(setting + add) * times`.
#[derive(Clone, Copy, Debug, PartialEq, Visit)]
pub struct Modifier {
    /// Added first.
    pub add: f32,
    /// Multiplies the sum.
    pub times: f32,
}

impl Default for Modifier {
    fn default() -> Self {
        Self::NONE
    }
}

impl Modifier {
    /// Changes nothing.
    pub const NONE: Self = Self { add: 0.0, times: 1.0 };

    /// Both together: what they add is summed, and their factors multiply.
    pub fn and(self, other: Self) -> Self {
        Self { add: self.add + other.add, times: self.times * other.times }
    }

    /// The number for a setting.
    pub fn apply(self, setting: f32) -> f32 {
        (setting + self.add) * self.times
    }
}

/// A number, held within the range that a script's field declares.
#[inline(never)]
pub(crate) fn held(script: &dyn Reflect, field: &str, mut number: f32) -> f32 {
    script.fields_ref(&mut |fields| {
        let range = fields.iter().find(|other| other.name == field);
        if let Some((min, max)) = range.and_then(|field| field.min_value.zip(field.max_value)) {
            number = number.max(min as f32).min(max as f32);
        }
    });
    number
}

/// Declares a script's modifiers, which its running state holds as `modifiers`. For each listed
/// field, the script gets a method of that name that gives the number in play.
macro_rules! modifiers {
    ($name:ident for $script:ident { $($field:ident: $number:ty),* } $($more:tt)*) => {
        #[doc = concat!("What changes a [`", stringify!($script), "`]'s numbers in play.")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
        #[visit(optional)]
        pub struct $name {
            $(
                #[doc = concat!("Of `", stringify!($field), "`.")]
                pub $field: $crate::Modifier,
            )*
            $($more)*
        }

        impl $script {
            /// Its modifiers. They last through a hot reload, and never reach a scene file.
            pub fn modifiers_mut(&mut self) -> &mut $name {
                &mut self.state.modifiers
            }

            $(
                #[doc = concat!("`", stringify!($field), "` as modified, and held within its range.")]
                #[inline]
                pub fn $field(&self) -> $number {
                    match self.state.modifiers.$field {
                        $crate::Modifier::NONE => *self.$field,
                        modifier => {
                            let number = modifier.apply(*self.$field as f32);
                            $crate::modifier::held(self, stringify!($field), number) as $number
                        }
                    }
                }
            )*
        }
    };
}
