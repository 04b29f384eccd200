//! The file that an author starts from.

use super::read::creature_name;
use crate::creature::{Definition, STATS};
use crate::diagnostic::{Diagnostic, Passage};

/// A commented creature file that works as it is.
pub fn starter(name: &str, parent: Option<&Definition>) -> Result<String, Diagnostic> {
    let name = creature_name(&Passage::typed(name)).map_err(Diagnostic::without_span)?;
    let quoted = |name: &str| toml::Value::from(name).to_string();
    let text = match parent {
        None => include_str!("starter.toml").to_owned(),
        Some(parent) if STATS.iter().any(|stat| parent.leaves_open(stat)) => {
            let open = STATS.into_iter().filter(|stat| parent.leaves_open(stat));
            let stats: String = open.map(|stat| format!("{stat} = 10\n")).collect();
            format!(
                "name = \"NAME\"\nextends = {}\n\n# The stats that its parent leaves open.\n{stats}",
                quoted(&parent.name)
            )
        }
        Some(parent) => include_str!("starter-heir.toml").replace("\"PARENT\"", &quoted(&parent.name)),
    };
    Ok(text.replacen("\"NAME\"", &quoted(name.text()), 1))
}
