//! Theme files and colour schemes.

use isomaze::{
    files::read,
    theme::{Scheme, Theme},
};

use super::{assert_says, from_file, resavings, toml_resavings};

const ACCENTS: [&str; 8] =
    ["cc3344", "dd8822", "112233", "44aa55", "12e345", "3366dd", "9955cc", "885533"];

#[track_caller]
fn assert_reads(text: &str, name: &str, background: Option<&str>, colors: &[&str]) {
    let expected = Theme::from_scheme(&Scheme {
        name: name.to_owned(),
        background: background.map(|color| color.parse().unwrap()),
        colors: colors.iter().map(|color| color.parse().unwrap()).collect(),
    });
    assert_eq!(Theme::from_scheme(&from_file(text, read::scheme).expect(text)), expected);
    for bytes in resavings(text) {
        let text = String::from_utf8_lossy(&bytes);
        assert_eq!(from_file(&bytes, read::theme).expect(&text), expected, "{text}");
    }
}

fn base16(entry: impl Fn(usize, &str) -> String) -> String {
    let accents = (8..).zip(ACCENTS);
    [(0, "001122")].into_iter().chain(accents).map(|(slot, color)| entry(slot, color)).collect()
}

#[test]
fn base16_old_and_new() {
    let texts = [
        "scheme: \"Deep, #1\"\n".to_owned() + &base16(|n, c| format!("base{n:02X}: \"{c}\"\n")),
        "scheme: 'Deep, #1'\n".to_owned()
            + &base16(|n, c| format!("base{n:02x}: {c} # base01: no\n")),
        "system: base24\nname: \"Deep, #1\" # new\npalette:\n  base17: '#ffffff'\n".to_owned()
            + &base16(|n, c| format!("  base{n:02X}: #{c}\n")),
        format!(
            "name: \"Deep, #1\"\npalette: {{{}}}",
            base16(|n, c| format!("base{n:02X}: \"#{c}\", "))
        ),
    ];
    for text in texts {
        assert_reads(&text, "Deep, #1", Some("001122"), &ACCENTS);
    }
}

#[test]
fn pywal_with_keys_of_its_own() {
    let text = "{\n\"checksum\": \"x\", \"alpha\": 100,\n\"special\": {\"background\": \"#101010\"},\n\
        \"colors\": {\"color0\": \"#000000\", \"color10\": \"#3366dd\", \"color2\": \"#cc3344\"}}\n";
    assert_reads(text, "sample", Some("101010"), &["cc3344", "3366dd"]);
}

#[test]
fn hex_lists() {
    let text = "; made by hand\n#cc3344\nDD8822 orange\n# more\n112233\n";
    assert_reads(text, "sample", None, &ACCENTS[..3]);
    assert_reads("cc3344\n", "sample", None, &ACCENTS[..1]);
    let titled = from_file("Decade colours\ncc3344\n", read::theme).unwrap();
    assert_eq!(titled, from_file("cc3344", read::theme).unwrap());
}

#[test]
fn gimp_palettes() {
    let text = "GIMP Palette \nName: Dusk\nColumns: 3\n#\n204  51  68\t#cc3344\n221 136 34 2nd: x = 1\n 17\t34\t51\n";
    assert_reads(text, "Dusk", None, &ACCENTS[..3]);
    let text = "GIMP Palette\nChannels: RGBA\n0 0 0 0 Clear\n204 51 68 255 Red\n";
    assert_reads(text, "sample", None, &ACCENTS[..1]);
}

#[test]
fn a_printed_theme_reads_back() {
    let theme = Theme::named("classic").unwrap();
    for bytes in toml_resavings(&theme.to_toml()) {
        assert_eq!(from_file(bytes, read::theme).unwrap(), theme);
    }
}

#[test]
fn a_slip_is_reported_with_its_place_and_the_accepted_forms() {
    let scheme = base16(|n, c| format!("base{n:02X}: {c}\n"));
    let cases = [
        (&*scheme.replace("dd8822", "dd882"), "line 3, column 9: `dd882` is not a colour"),
        (&scheme.replace("base0D", "baseOD"), "without `base0D`"),
        (&scheme.replace("base0D", "base0C"), "line 7, column 9: `base0C` is given twice"),
        ("Title\n{\"colors\":\n{\"color1\": \"#12\"}}", "line 3, column"),
        ("{\"special\": {}}", "no colour"),
        ("cc334\ndd8822", "line 1, column 1: `cc334` is not a colour"),
        ("cc3344\n#dd882g", "line 2, column 1"),
        ("cc3344\nwords", "line 2, column 1"),
        ("just some words", "line 1, column 1"),
        ("GIMP Palette\n1 256 3", "line 2, column 3: found `256`"),
        ("GIMP Palette\n1 2", "line 2, column 4: found the end of the line"),
        ("GIMP Palette\n", "no colour"),
        ("", "no colour"),
        ("[walls]\ncolours = 3", "line 2"),
    ];
    for (text, words) in cases {
        assert_says(from_file(text, read::theme), words);
        assert_says(from_file(text, read::theme), "base16 or base24 YAML");
    }
}

#[test]
fn a_theme_is_known_by_any_form_of_toml() {
    for text in
        ["[edges]", "[ 'edges' ] # inked", "'edges'.'width' = 0.08", "\"edges\" . width = 0.08"]
    {
        assert_eq!(from_file(text, read::theme).unwrap(), Theme::from_toml("edges = {}").unwrap());
    }
}
