//! The file that an author starts from.

use super::read::creature_name;
use crate::creature::Definition;
use crate::diagnostic::{Diagnostic, Passage};

/// A commented creature file that works as it is.
pub fn starter(name: &str, parent: Option<&Definition>) -> Result<String, Diagnostic> {
    let name = creature_name(&Passage::typed(name)).map_err(Diagnostic::without_span)?;
    let quoted = |name: &str| toml::Value::from(name).to_string();
    let text = match parent {
        None => include_str!("starter.toml").to_owned(),
        Some(parent) => include_str!("starter-heir.toml").replace("\"PARENT\"", &quoted(&parent.name)),
    };
    Ok(text.replacen("\"NAME\"", &quoted(name.text()), 1))
}
