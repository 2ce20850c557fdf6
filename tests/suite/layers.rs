//! Each folder of `src` imports only from those before it.

use std::{fs, path::Path};

const LAYERS: [&str; 7] = ["maze", "board", "scene", "raster", "document", "files", "app"];

/// The code of every file below a folder, without its comments.
fn code_in(folder: &Path) -> Vec<(String, String)> {
    let read = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let code: Vec<_> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        vec![(path.display().to_string(), code.join("\n"))]
    };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.is_dir() || path.extension().is_some_and(|ending| ending == "rs"))
        .flat_map(|path| if path.is_dir() { code_in(&path) } else { read(&path) })
        .collect()
}

/// The layers named straight after `crate::`, also within braces.
fn layers_used(code: &str) -> Vec<&str> {
    let mut used = Vec::new();
    for path in code.split("crate::").skip(1) {
        let (mut depth, mut starts) = (0, vec![0]);
        for (at, character) in path.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(at + 1),
                _ => {}
            }
        }
        let word =
            |start: usize| path[start..].trim_start().split(|c: char| !c.is_alphabetic()).next();
        used.extend(starts.into_iter().filter_map(word).filter(|word| LAYERS.contains(word)));
    }
    used
}

#[test]
fn imports_run_one_way() {
    assert_eq!(
        layers_used("use crate::{app::{A, raster}, maze::B}; crate::files::c()"),
        ["app", "maze", "files"]
    );
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let files = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        assert!(!files.is_empty());
        for (path, code) in files {
            for used in layers_used(&code) {
                assert!(LAYERS[..=place].contains(&used), "{path} imports from {used}");
            }
            for outside in ["winit::", "softbuffer::", "clap::"] {
                assert!(!code.contains(outside), "{path} uses {outside}");
            }
        }
    }
}
