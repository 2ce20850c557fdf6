//! No file and no address makes isomaze panic, from reading it to its pixels.
//!
//! `FUZZ_SEEDS=0..100000` runs longer, and `FUZZ_FILES=DIR` adds the files in a folder.

use std::{env, fs, ops::Range, panic, path::Path};

use isomaze::{
    app::Address,
    document::Opened,
    files::{read, write::Format},
    maze::Seed,
    stage::{OptionRow, Options, option_table},
};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use super::{BLACK, WHITE, from_file, open, painted};
use crate::{common, write::file};

/// Each is small or past a limit, so that no case takes long.
const NUMBERS: &str = "0 1 2 3 5 -1 0.5 0.1 255 256 1e-30 1e39 -1e300 nan inf 4294967295 \
    4294967296 18446744073709551615 9223372036854775807 -2147483648";
const WORDS: &str = "true false none now hex polar cube sphere triangle voronoi penrose cairo octagon \
    torus mobius klein cylinder keep canals garden monument oasis shrine dusk clay tide nord fit fill \
    tile heart ring flat solid pit winter left wilson eller prim:variant=edge a-star farthest random \
    red,gold #fff 3x1 1x1 2x7 1,1 3,3 1..5 12:00 3/8 3,3@0:red:lamp 1,1@255 5@1:tree 3,3:2:water 90 é 字 ß";
const SIGNS: &str = " \n\t\r\0#.+|:;,{}[]()<>=&%@'\"\\/*-_xSG09é┼\u{202e}\u{feff}";

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound.max(1)
    }

    fn one_of<T>(&mut self, all: impl IntoIterator<Item = T>) -> T {
        let mut all = Vec::from_iter(all);
        all.swap_remove(self.below(all.len()))
    }

    fn span(&mut self, bytes: &[u8]) -> Range<usize> {
        let (start, most) = (self.below(bytes.len() + 1), self.one_of([1, 3, 12, 200]));
        start..bytes.len().min(start + self.below(most))
    }

    fn damage(&mut self, bytes: &mut Vec<u8>, other: &[u8]) {
        let mut span = self.span(bytes);
        let added: Vec<u8> = match self.below(9) {
            0 => self.one_of(SIGNS.chars()).to_string().into(),
            1 => other[self.span(other)].into(),
            2 => bytes[span.clone()].repeat(self.below(4)),
            3 => span.clone().map(|_| self.one_of([0, 1, 0x7f, 0x80, 0xff])).collect(),
            4 => return bytes.truncate(span.start),
            5 => self.one_of(WORDS.split(' ')).into(),
            _ => {
                let is_digit = |at: &usize| bytes[*at].is_ascii_digit() || bytes[*at] == b'.';
                let start = (span.start..bytes.len()).find(is_digit).unwrap_or(span.start);
                span = start..start + (start..bytes.len()).take_while(is_digit).count();
                self.one_of(NUMBERS.split(' ')).into()
            }
        };
        bytes.splice(span, added);
    }
}

/// Tries what each seed gives, and names every input that panics.
fn fuzz(usual: u64, input: impl Fn(&mut Dice) -> Vec<u8> + Sync, test: fn(&[u8])) {
    let seeds = env::var("FUZZ_SEEDS").unwrap_or(format!("0..{usual}"));
    let (first, end) = seeds.split_once("..").expect("FUZZ_SEEDS is as in 0..1000");
    let failure = |seed: u64| {
        let bytes = input(&mut Dice(Xoshiro256PlusPlus::seed_from_u64(seed)));
        let has_failed = panic::catch_unwind(|| test(&bytes)).is_err();
        has_failed.then(|| format!("seed {seed}: {:.300}", bytes.escape_ascii().to_string()))
    };
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();
    let failures: Vec<_> = seeds.into_par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn draw(mut options: Options, opened: Option<Opened>) {
    options.size = "48x32".parse().ok();
    options.seed.get_or_insert(Seed(1));
    if let Ok(stage) = options.stage(opened, &Options::default()) {
        assert_eq!(stage.pixels().len(), 48 * 32);
    }
}

fn files_in(folder: &Path) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.filter_map(|path| fs::read(path).ok()).collect();
    files.sort();
    files
}

/// Files of each form, to be damaged.
fn specimens() -> Vec<Vec<u8>> {
    let texts = [
        "Title\n#####\n#S G#\n#####\n",
        "1,0,1\n1,0,0\n",
        "+---+---+\n| S   G |\n+ . +---+\n",
        "┌──┬──┐\n│S │G │\n└──┴──┘\n",
        "type octile\nheight 2\nwidth 2\nmap\n@.\n..\n",
        "X.X\n...\n",
        "name: é\npalette: {base00: '001122', base08: #ff0000}\n",
        "{\"special\": {\"background\": \"#101010\"}, \"colors\": {\"color1\": \"#ff0000\"}}",
        "GIMP Palette\nName: é\nChannels: RGBA\n1 2 3 4 x\n",
        "# é\n#abc\n112233\n",
        "D53\nC56\n\n0,0\n2,1\n",
        "NO a\nSO a\nWE a\nEA a\n111\n1N1\n111\n",
        "<map tilewidth='8'><layer width='2' height='1'><data>1,0</data></layer><object name='goal' x='9'/></map>",
        "a: &a {background: '#101820', b: [1, {c: 2}]}\ncolors: *a\n? [1]\n: 2\n",
        "[Background]\nColor=1,2,3\ninclude é\n:root { --bg: var(--é); }\n",
        "<plist><dict><key>Background Color</key><dict><key>Red Component</key><real>1</real></dict></dict></plist>",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 1'><rect width='9' height='1'/></svg>",
    ];
    let mut options = common::drawn();
    (options.seed, options.cells, options.size) =
        (Some(Seed(1)), Some(3.into()), "9x9".parse().ok());
    let stage = options.generate().unwrap();
    let ours = [Format::Document, Format::Json, Format::TiledMap, Format::Vox];
    let mut all = Vec::from(texts.map(Vec::from));
    all.extend(ours.map(|format| file(&stage, format)));
    all.push(painted(4, 4, |x, y| if x == y { BLACK } else { WHITE }));
    all.extend(files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")));
    all.extend(env::var_os("FUZZ_FILES").iter().flat_map(|folder| files_in(folder.as_ref())));
    all
}

fn try_file(bytes: &[u8]) {
    let (mask, theme) = from_file(bytes, |path| (read::mask(&path), read::theme(&path)));
    let mut errors = vec![mask.err()];
    match theme {
        Ok(theme) => {
            let mut options = Options::default();
            (options.theme, options.cells) = (Some(theme), Some(2.into()));
            draw(options, None);
        }
        Err(error) => errors.push(Some(error)),
    }
    match open(bytes) {
        Ok(opened) => draw(Options::default(), Some(opened)),
        Err(error) => errors.push(Some(error)),
    }
    assert!(errors.iter().flatten().all(|error| error.to_string().contains("sample: ")));
}

fn try_address(bytes: &[u8]) {
    match Address::read(&String::from_utf8_lossy(bytes)) {
        Ok(address) => draw(address.options, None),
        Err(refusal) => assert!(refusal.contains("address") && refusal.chars().count() < 400),
    }
}

#[test]
fn a_damaged_file_is_drawn_or_refused_by_name() {
    let specimens = specimens();
    let damaged = |dice: &mut Dice| {
        let (mut bytes, other) = (dice.one_of(&specimens).clone(), dice.one_of(&specimens));
        (0..=dice.below(3)).for_each(|_| dice.damage(&mut bytes, other));
        bytes
    };
    fuzz(600, damaged, try_file);
}

#[test]
fn any_address_is_drawn_or_refused() {
    // Most values are ones that their option takes, so that options meet each other.
    let taken = |row: &OptionRow<Options>| -> Vec<_> {
        let values = NUMBERS.split(' ').chain(WORDS.split(' '));
        let is_slow =
            |it: &&str| ["cells", "levels"].contains(&row.about.name) && it.starts_with("25");
        let pairs = values.filter(|it| !is_slow(it)).map(|it| format!("{}={it}", row.about.name));
        pairs.filter(|pair| Address::read(pair).is_ok()).collect()
    };
    let pairs: Vec<_> = option_table().iter().map(taken).filter(|it| !it.is_empty()).collect();
    let address = |dice: &mut Dice| {
        let mut bytes = Vec::from(dice.one_of(["cells=3", "cells=2&theme=dusk", "theme=paper"]));
        for _ in 0..=dice.below(6) {
            let values = dice.one_of(&pairs);
            bytes.extend(format!("&{}", dice.one_of(values)).bytes());
        }
        (0..dice.below(4) / 3).for_each(|_| dice.damage(&mut bytes, b"&no-hud&motion=life%e9"));
        bytes
    };
    fuzz(400, address, try_address);
}
