//! What the name of a file says about it.

use std::path::Path;

/// Whatever its case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// Whether Windows takes a file of this name for a device, as it does whatever the extension.
pub fn is_device(file_name: &str) -> bool {
    let stem = file_name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let is_port = |number: &str| number.chars().count() == 1 && number.contains(char::is_numeric);
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str())
        || ["com", "lpt"].iter().any(|port| stem.strip_prefix(port).is_some_and(is_port))
}

#[cfg(test)]
mod tests {
    #[test]
    fn devices_are_known_in_any_case_and_with_any_extension() {
        assert!(["con", "Aux.toml", "NUL .dw", "com1.dw", "LPT²"].into_iter().all(super::is_device));
        assert!(!["conan.dw", "com", "com10", "my.con", "lpta"].into_iter().any(super::is_device));
    }
}
