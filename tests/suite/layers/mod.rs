//! Each folder of `src` imports only from those before it, and no files import each other in a
//! circle.

mod imports;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use imports::Crate;

const LAYERS: [&str; 13] = [
    "maze", "board", "theme", "world", "mesh", "light", "scene", "raster", "document", "stage",
    "files", "app", "program",
];

type Imports = BTreeMap<String, BTreeSet<String>>;

fn crate_at(root: &str) -> Crate {
    Crate::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join(root))
}

/// A shortest chain of imports that leads from a module back to it.
fn circle_through<'a>(start: &'a str, imports: &'a Imports) -> Option<Vec<&'a str>> {
    let (mut chains, mut seen) = (vec![vec![start]], BTreeSet::new());
    while !chains.is_empty() {
        let chain = chains.remove(0);
        for next in &imports[chain[chain.len() - 1]] {
            let longer = [&chain[..], &[next]].concat();
            if next == start {
                return Some(longer);
            } else if seen.insert(next) {
                chains.push(longer);
            }
        }
    }
    None
}

#[test]
fn imports_run_one_way() {
    let library = crate_at("src/lib.rs");
    let place = |module: &str| {
        let folder = module.split('/').next().unwrap();
        // The root comes after all.
        LAYERS.iter().chain(&[""]).position(|&layer| layer == folder).expect(module)
    };
    for (module, imported) in library.imports() {
        for other in imported {
            assert!(place(&other) <= place(&module), "{module} imports from {other}");
        }
    }
    for (module, code) in library.code().filter(|(module, _)| !module.starts_with("program")) {
        for outside in ["winit::", "softbuffer::", "clap::"] {
            assert!(!code.contains(outside), "{module} uses {outside}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let imports = crate_at("src/lib.rs").imports();
    assert!(imports.len() > 20);
    let found = imports.keys().filter_map(|module| circle_through(module, &imports));
    let circles: Vec<_> = found.map(|circle| circle.join(" → ")).collect();
    assert!(circles.is_empty(), "\n{}\n", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_braces_and_re_exports() {
    let with_c = |c: &'static str| {
        let files = Crate::of(&|module| match module.join("/").as_str() {
            "" => "pub mod a;\nmod d;".to_owned(),
            "a" => "mod b;\nmod c;\npub use b::B;\npub(crate) use c::{C as Sea};".to_owned(),
            "a/b" => "use crate::{d::D, a::{Sea}};\npub(in crate::a) struct B;".to_owned(),
            "a/c" => c.to_owned(),
            _ => String::new(),
        });
        circle_through("a/b", &files.imports()).map(|circle| circle.join(" "))
    };
    assert_eq!(with_c("// super::B\nuse std::fmt;"), None);
    assert_eq!(with_c("fn f() { super::B::new() }").as_deref(), Some("a/b a/c a/b"));
}
