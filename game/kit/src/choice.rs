//! Enums that the inspector shows as a drop-down list.

/// Declares an enum with all that the inspector, scene files and `--set` need. Scene files store
/// a variant's position, so add new variants at the end.
macro_rules! choice {
    ($(#[$attribute:meta])* pub enum $name:ident($uuid:literal) $variants:tt) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantNames)]
        #[type_uuid(id = $uuid)]
        pub enum $name $variants
    };
}

/// Calls a generic function once for each of the kit's choices.
#[macro_export]
macro_rules! for_each_choice {
    ($function:ident $arguments:tt) => {{
        use $crate::*;
        $function::<Aim> $arguments;
        $function::<AtColliders> $arguments;
        $function::<BoltEnds> $arguments;
        $function::<BoltShape> $arguments;
        $function::<BounceOff> $arguments;
        $function::<Firing> $arguments;
        $function::<HitboxShape> $arguments;
        $function::<Layer> $arguments;
        $function::<Pattern> $arguments;
        $function::<WhenFull> $arguments;
    }};
}
