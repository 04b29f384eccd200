//! Declares the structs of a creature file, so that no other code has to list their fields.

use crate::diagnostic::Passage;

/// What a section needs to know about the type of a field.
pub trait Field: Clone {
    /// Whether it can be written under a `[heading]`.
    const IS_TABLE: bool = false;

    /// Where to point when the field should not be there at all.
    fn place<'a>(&'a self, otherwise: Option<&'a Passage>) -> Option<&'a Passage> {
        otherwise
    }

    /// Takes the parent's value if there is none, and gives the names of what was taken.
    fn inherit(own: &mut Option<Self>, parents: &Option<Self>, key: &str) -> Vec<String> {
        if own.is_some() || parents.is_none() {
            return Vec::new();
        }
        own.clone_from(parents);
        vec![key.to_owned()]
    }
}

impl Field for bool {}
impl Field for u32 {}
impl<T: Clone> Field for Vec<T> {}

/// A field whose key is a word of Rust's is declared with `r#` in front.
pub const fn key(field: &str) -> &str {
    if let [b'r', b'#', ..] = field.as_bytes() { field.split_at(2).1 } else { field }
}

/// Declares a struct of optional [`Field`]s, which is read, written, described and inherited.
/// `struct Part: Whole` also converts into a section that has all its fields and more.
macro_rules! section {
    ($(#[$about:meta])* pub struct $section:ident $(: $whole:ident)? {
        $($(#[$doc:meta])* pub $field:ident: Option<$type:ty>,)*
    }) => {
        #[derive(Clone, Debug, Default, serde::Deserialize, serde::Serialize, schemars::JsonSchema)]
        #[schemars(deny_unknown_fields)]
        $(#[$about])*
        pub struct $section { $($(#[$doc])* pub $field: Option<$type>,)* }

        impl Field for $section { const IS_TABLE: bool = true; }

        #[allow(dead_code, reason = "no one section needs them all")]
        impl $section {
            /// Each key, and whether it is a table's.
            pub const KEYS: &[(&str, bool)] = &[$(($crate::creature::section::key(stringify!($field)), <$type>::IS_TABLE)),*];

            /// The key and the place of each field that is set.
            pub fn places<'a>(&'a self, otherwise: Option<&'a Passage>) -> Vec<(&'static str, &'a Passage)> {
                let places = [$(($crate::creature::section::key(stringify!($field)), self.$field.as_ref().and_then(|it| it.place(otherwise)))),*];
                places.into_iter().filter_map(|(key, place)| Some((key, place?))).collect()
            }

            /// Takes each field that it lacks from the parent, whole.
            pub fn fill(&mut self, parent: &Self) {
                $(self.$field = self.$field.take().or_else(|| parent.$field.clone());)*
            }

            /// Inherits each field as its type says, and gives the names of what was taken.
            pub fn inherit_all(&mut self, parent: &Self, except: &[&str]) -> Vec<String> {
                let mut taken = Vec::new();
                $(if !except.contains(&$crate::creature::section::key(stringify!($field))) {
                    taken.extend(Field::inherit(&mut self.$field, &parent.$field, $crate::creature::section::key(stringify!($field))));
                })*
                taken
            }
        }

        section!(@convert $section [$($whole)?] $($field)*);
    };
    (@convert $part:ident [] $($field:ident)*) => {};
    (@convert $part:ident [$whole:ident] $($field:ident)*) => {
        impl From<$part> for $whole {
            fn from(part: $part) -> Self { Self { $($field: part.$field,)* ..Self::default() } }
        }
    };
}

pub(super) use section;
