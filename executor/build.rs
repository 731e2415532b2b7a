//! With hot reload on, the engine and Rust's standard library are shared libraries. This records
//! where they are, so that the binary also starts outside `cargo run`.

use std::{env, error::Error, process::Command};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../executor/build.rs");
    if env::var_os("CARGO_FEATURE_HOT_RELOAD").is_none() {
        // The data is built in, and the compiler would not notice a new file.
        println!("cargo::rerun-if-changed=../data");
    }
    println!("cargo::rustc-env=BUILD_PROFILE={}", env::var("PROFILE")?);
    if env::var_os("CARGO_FEATURE_HOT_RELOAD").is_some() && env::var_os("CARGO_CFG_UNIX").is_some()
    {
        let rust = Command::new(env::var("RUSTC")?).args(["--print", "target-libdir"]).output()?;
        let here = if env::var("CARGO_CFG_TARGET_VENDOR")? == "apple" {
            "@loader_path"
        } else {
            "$ORIGIN"
        };
        println!("cargo::rustc-link-arg=-Wl,-rpath,{here}");
        println!("cargo::rustc-link-arg=-Wl,-rpath,{}", String::from_utf8(rust.stdout)?.trim());
    }
    Ok(())
}
