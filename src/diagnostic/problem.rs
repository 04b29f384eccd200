//! What can go wrong, as data. Each part of the program words its problems in one table.

use std::fmt::{Debug, Display};
use std::panic::RefUnwindSafe;

/// What a caller can tell about a problem without reading its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text that cannot be parsed.
    Syntax,
    /// A name that nothing has.
    Unknown,
    /// It parses, and is wrong in any position.
    Invalid,
    /// It might do in another position of the game.
    Refused,
    /// Past a stated limit.
    Limit,
    /// An overflow, or a division by zero.
    Arithmetic,
    /// A file or the network.
    Io,
    /// By Ctrl-C.
    Interrupted,
    /// An `expect` or a `check` did not pass.
    Failed,
    /// It is legal, but probably not what was meant.
    #[doc(hidden)]
    Warning,
    /// More about the problem before it.
    #[doc(hidden)]
    Note,
}

/// A row of a [`problems!`] table. `Display` gives its message.
pub trait Problem: Display + Debug + Send + Sync + RefUnwindSafe + 'static {
    fn kind(&self) -> ErrorKind;

    /// What to do about it, where nothing better is known.
    fn help(&self) -> Option<String>;
}

/// Declares an enum of problems, grouped by [`ErrorKind`]. A row is a variant with its data, its
/// message and perhaps its help, each as `format!` takes it and in brackets if it has arguments.
macro_rules! problems {
    ($visibility:vis enum $table:ident { $($kind:ident { $(
        $variant:ident $(($($field:ident: $type:ty),+))? => $message:tt $(, $help:tt)?;
    )+ })+ }) => {
        #[derive(Debug)]
        $visibility enum $table {
            $($($variant $(($($type),+))?,)+)+
        }

        // A field may serve the message alone, or the help alone.
        #[allow(unused_variables)]
        impl std::fmt::Display for $table {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(&match self {
                    $($(Self::$variant $(($($field),+))? => $crate::diagnostic::problems!(@text $message),)+)+
                })
            }
        }

        #[allow(unused_variables)]
        impl $crate::diagnostic::Problem for $table {
            fn kind(&self) -> $crate::diagnostic::ErrorKind {
                match self {
                    $($(Self::$variant { .. })|+ => $crate::diagnostic::ErrorKind::$kind,)+
                }
            }

            fn help(&self) -> Option<String> {
                match self {
                    $($(Self::$variant $(($($field),+))? => $crate::diagnostic::problems!(@help $($help)?),)+)+
                }
            }
        }
    };
    (@help) => { None };
    (@help $help:tt) => { Some($crate::diagnostic::problems!(@text $help)) };
    (@text ($($arguments:tt)+)) => { format!($($arguments)+) };
    (@text $text:literal) => { std::fmt::format(format_args!($text)) };
}

pub(crate) use problems;
