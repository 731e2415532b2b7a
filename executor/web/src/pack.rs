//! The static files: one page, the program, the data folder's texts as one file, and each picture
//! and sound as a file of its own.

use anyhow::{Context, Result};
use brotli::enc::BrotliEncoderParams;
use serde_json::{Map, Value, json};
use std::{fs, path::Path};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;
use xxhash_rust::xxh3::xxh3_64;

/// The title is drawn with these, so they come before it.
const FIRST: [&str; 3] = ["textures/icons.png", "textures/logo.png", "textures/skin.png"];
/// The least that brings the title under 6 MB. It takes a minute.
const BROTLI_QUALITY: i32 = 10;

/// Writes the site of a WebAssembly program and a data folder, in place of a folder's last one.
pub fn pack(program: &Path, data: &Path, folder: &Path) -> Result<()> {
    let mut bound = Bindgen::new()
        .input_path(program)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    if folder.join("stormbow.wasm").exists() {
        fs::remove_dir_all(folder.join("data"))?;
    }
    let (mut texts, mut first, mut later) = (Map::new(), Vec::new(), Vec::new());
    for entry in WalkDir::new(data).sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.strip_prefix(data)?.to_string_lossy().replace('\\', "/");
        if path.is_dir() || name == "resources.registry" {
            continue;
        }
        match String::from_utf8(fs::read(&path).with_context(|| path.display().to_string())?) {
            Ok(text) => _ = texts.insert(name, text.into()),
            Err(binary) => {
                let mut file = put(folder, &format!("data/{name}"), binary.as_bytes())?;
                file["name"] = name.as_str().into();
                if FIRST.contains(&&*name) { &mut first } else { &mut later }.push(file);
            }
        }
    }
    later.sort_by_key(|file| file["size"].as_u64());
    let files = json!({
        "program": put_compressed(folder, "stormbow.wasm", &bound.wasm_mut().emit_wasm())?,
        "glue": put_compressed(folder, "stormbow.js", bound.js().as_bytes())?,
        "texts": put_compressed(folder, "data.json", &serde_json::to_vec(&texts)?)?,
        "first": first,
        "later": later,
    });
    // A file's name stays text, even inside a script.
    let files = files.to_string().replace('<', "\\u003c");
    let page = include_str!("../page/index.html")
        .replace("/* STYLE */", include_str!("../page/page.css"))
        .replace("/* SCRIPT */", include_str!("../page/page.js"))
        .replace("/* FILES */ null", &files);
    put_compressed(folder, "index.html", page.as_bytes()).map(drop)
}

/// Gives the file's size and its address, which changes with it, so that no cache mixes versions.
fn put(folder: &Path, name: &str, contents: &[u8]) -> Result<Value> {
    let file = folder.join(name);
    fs::create_dir_all(file.parent().unwrap_or(folder))
        .and_then(|()| fs::write(&file, contents))
        .with_context(|| file.display().to_string())?;
    Ok(json!({ "address": format!("{name}?v={:x}", xxh3_64(contents)), "size": contents.len() }))
}

/// The same, with a Brotli copy beside it for a server that can use one.
fn put_compressed(folder: &Path, name: &str, contents: &[u8]) -> Result<Value> {
    if !fs::read(folder.join(name)).is_ok_and(|old| old == contents) {
        let settings =
            BrotliEncoderParams { quality: BROTLI_QUALITY, lgwin: 24, ..Default::default() };
        let mut compressed = Vec::new();
        brotli::BrotliCompress(&mut &*contents, &mut compressed, &settings)?;
        put(folder, &format!("{name}.br"), &compressed)?;
    }
    put(folder, name, contents)
}
