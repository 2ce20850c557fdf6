//! Terminals' schemes, palettes and photos.

use isomaze::{
    files::read::Reader,
    theme::{Color, Scheme},
};

use super::{assert_says, from_file, painted, resavings};

const NAMES: [&str; 6] = ["red", "green", "yellow", "blue", "magenta", "cyan"];
const ACCENTS: [&str; 6] = ["cc3344", "44aa55", "dd8822", "3366dd", "9955cc", "12e3c5"];
const GROUND: &str = "101820";

fn scheme(bytes: impl AsRef<[u8]>) -> Scheme {
    let read = from_file(&bytes, |path| Reader::default().scheme(path));
    read.unwrap_or_else(|error| panic!("{}\n{error}", String::from_utf8_lossy(bytes.as_ref())))
}

#[track_caller]
fn assert_reads(text: &str, background: Option<&str>) {
    let colors = ACCENTS.map(|color| color.parse().unwrap()).into();
    let background = background.map(|color| color.parse().unwrap());
    let expected = Scheme { name: "sample".into(), background, colors };
    for bytes in resavings(text) {
        assert_eq!(scheme(&bytes), expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

/// The pattern once for each accent, with `N` for its number, `NAME`, and `HEX`.
fn each(pattern: &str) -> String {
    let filled = |i: usize| {
        pattern
            .replace("NAME", NAMES[i])
            .replace('N', &(i + 1).to_string())
            .replace("HEX", ACCENTS[i])
    };
    (0..6).map(filled).collect()
}

#[test]
fn every_terminal_gives_its_background_and_its_colours() {
    let plist = |key: &str, hex: &str| {
        let Color([red, green, blue]) = hex.parse().unwrap();
        let channels = [("Blue", blue), ("Green", green), ("Red", red)].map(|(name, level)| {
            format!("<key>{name} Component</key>\n<real>{}</real>\n", f32::from(level) / 255.0)
        });
        format!("<key>{key} Color</key>\n<dict>{}</dict>\n", channels.concat())
    };
    let ansi: String = (0..6).map(|i| plist(&format!("Ansi {}", i + 1), ACCENTS[i])).collect();
    for text in [
        "[colors.selection]\nbackground = '#ffffff'\n[colors.primary]\nbackground = '0x101820'\n[colors.normal]\n".to_owned() + &each("NAME = \"#HEX\" # a\n"),
        "colors:\n  primary:\n    background: '#101820'\n  normal:\n".to_owned() + &each("    NAME:   '#HEX'\n"),
        "# background #000000\nselection_background #ffffff\nfont_size 12\nbackground #101820\n".to_owned() + &each("colorN  #HEX\n"),
        "[colors-dark]\nalpha=0.9\nbackground=101820\n".to_owned() + &each("regularN=HEX\n"),
        each("palette = N=#HEX\n") + "background = 101820\n",
        "! x\nURxvt*background: [90]rgb:10/18/20\n".to_owned() + &each("*.colorN: #HEX\n"),
        each("#define base0N #HEX\n") + "*background: #101820\n" + &each("*colorN: base0N\n"),
        format!("// mine\n{{\"schemes\": [{{{}\"background\": \"#101820\"}}]}}", each("\"NAME\": \"#HEX\", ").replace("magenta", "purple")),
        format!("{{\"wallpaper\": \"C:\\Users\\a.jpg\",\n\"special\": {{\"background\": \"#101820\"}},\n\"colors\": {{{}\"color9\": \"\"}}}}", each("\"colorN\": \"#HEX\",\n")),
        format!("<?xml version='1.0'?>\n<plist><dict>{ansi}{}</dict></plist>", plist("Background", GROUND)),
    ] {
        assert_reads(&text, Some(GROUND));
    }
}

#[test]
fn matugen_gives_the_mode_that_it_was_run_in() {
    let roles =
        ["primary", "primary_container", "secondary", "secondary_container", "tertiary", "error"];
    let roles = || roles.into_iter().zip(ACCENTS).chain([("background", GROUND)]);
    for (mode, other) in [("dark", "light"), ("light", "dark")] {
        let by_role = roles().map(|(role, hex)| {
            format!("\"{role}\": {{\"{other}\": \"#777777\", \"{mode}\": \"#{hex}\"}},\n")
        });
        assert_reads(
            &format!("{{\"colors\": {{{}}}, \"mode\": \"{mode}\"}}", by_role.collect::<String>()),
            Some(GROUND),
        );
    }
    let by_mode: String = roles().map(|(role, hex)| format!("\"{role}\": \"#{hex}\",")).collect();
    assert_reads(
        &format!(
            "{{\"colors\": {{\"light\": {{\"primary\": \"#777777\"}}, \"dark\": {{{by_mode}}}}}}}"
        ),
        Some(GROUND),
    );
}

#[test]
fn lists_are_read_in_any_punctuation() {
    let numbers =
        ACCENTS.map(|hex| hex.parse::<Color>().unwrap().0.map(|it| it.to_string()).join(" "));
    for text in [
        format!("https://coolors.co/palette/{}", ACCENTS.join("-")),
        format!("{{\"name\": \"A\", \"colors\": {ACCENTS:?}}}"),
        format!("{ACCENTS:#?}"),
        each("--NAME-ish: #HEXff;\n") + &each("$NAME-ish: #HEX;\n") + "a: hsl(1, 2%, 3%);",
        numbers.iter().map(|it| format!("tone: rgb({it});\n")).collect(),
        ";paint.net Palette File\n".to_owned() + &each("FFHEX\n"),
        format!("JASC-PAL\n0100\n6\n{}\n", numbers.join("\n")),
    ] {
        assert_reads(&text, None);
    }
}

#[test]
fn a_file_with_no_colours_says_so() {
    for text in ["font_size 12\n", "[font]\nsize = 12\n", "{\"a\": [1, 2]}", "Dear reader,\n", ""] {
        assert_says(
            from_file(text, |path| Reader::default().scheme(path)),
            "there is no colour in it",
        );
    }
}

#[test]
fn a_photo_gives_its_shadow_and_its_vivid_colours_however_small() {
    let photo = painted(200, 100, |x, y| {
        let grain = ((x * 7 + y * 13) % 9) as u8;
        match (x, y) {
            (..12, ..12) => [240, 90 + grain, 20, 255],
            (_, ..40) => [70 + grain, 140 + grain, 220, 255],
            _ => [20 + grain, 30 + grain, 34 + grain, 255],
        }
    });
    let Scheme { background, colors, .. } = scheme(photo);
    let is_near = |a: &Color, b: [u8; 3]| a.0.iter().zip(b).all(|(a, b)| a.abs_diff(b) < 12);
    assert!(is_near(&background.unwrap(), [24, 34, 38]), "{background:?}");
    assert_eq!(colors.len(), 2, "{colors:?}");
    assert!(
        [[240, 94, 20], [74, 144, 220]].iter().all(|&it| colors.iter().any(|c| is_near(c, it)))
    );
}

#[test]
fn what_a_theme_says_to_no_effect_is_noted() {
    for (text, words) in [
        ("marks.colors = ['red', 'tan', 'blue', 'gold', 'pink', 'teal']", "`marks.colors` takes 5"),
        ("picture.focus = [0.1, 0.2, 0.3]", "`picture.focus` takes 2"),
        ("walls.colors = ['red', '#ff000080']", "the alpha in `walls.colors`"),
        ("backdrop.color = 'transparent'", "the alpha in `backdrop.color`"),
    ] {
        let mut reader = Reader::default();
        from_file(text, |path| reader.theme(path)).unwrap();
        assert!(
            matches!(&reader.notes[..], [note] if note.to_string().contains(words)),
            "{reader:?}"
        );
    }
}
