//! Text from strangers on its way in, and on its way out.

mod decode;
mod names;
mod paths;
mod phrases;
mod printable;
mod wrap;

pub use decode::{ReadError, decode, is_odd_space, read_from};
pub use names::{closest, fold, folds_to};
pub use paths::{has_extension, is_device};
pub use phrases::{byte_size, count, excerpt, list, list_at_most, sentence, thousands, unquoted};
pub use printable::{is_hidden, printable};
pub use wrap::wrap;
