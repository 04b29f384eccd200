//! Submits every file in creatures/ to the registry, so that adding one needs no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=creatures");
    let mut code = String::new();
    for entry in fs::read_dir("creatures")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let is_toml =
            Path::new(&name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        if is_toml && !name.starts_with('.') {
            let path = format!("creatures/{name}");
            code += &format!(
                "creature!({path:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})));\n"
            );
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("creatures.rs"), code)
}
