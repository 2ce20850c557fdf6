//! An output that is also an input.

use crate::home::Home;

const DRAWN: &str = "+--+--+\n|S   G|\n+--+--+\n";

fn black_and_white() -> Vec<u8> {
    let mut bytes = Vec::new();
    let encoder = png::Encoder::new(&mut bytes, 5, 5);
    let pixels = (0..25).map(|index| if [6, 7, 8, 13, 18].contains(&index) { 255 } else { 0 });
    encoder.write_header().unwrap().write_image_data(&pixels.collect::<Vec<u8>>()).unwrap();
    bytes
}

#[test]
fn an_input_that_is_written_over_is_kept_beside_the_output() {
    let theme = b"[walls]\ncolors = ['teal']".to_vec();
    for (name, old, contents, line) in [
        ("m.txt", "m-old.txt", DRAWN.into(), "m.txt -o ./m.txt"),
        ("bw.png", "bw-old.png", black_and_white(), "bw.png -obw.png"),
        ("bw.png", "bw-old.png", black_and_white(), "--mask=bw.png --output=bw.png"),
        ("t.toml", "t-old.toml", theme.clone(), "--theme t.toml -o t.toml"),
        ("t.toml", "t-old.toml", theme, "--config sub/c.toml -o t.toml"),
        ("c.toml", "c-old.toml", b"# Nothing yet.".to_vec(), "--config c.toml -o c.toml"),
    ] {
        let home = Home::new();
        home.write(name, &contents);
        home.write("sub/c.toml", "theme = '../t.toml'");
        let ran = home.run(&format!("render --size 64x48 {line}"));
        assert!(ran.code == Some(0) && ran.err.contains(old), "{line}: {}", ran.err);
        assert!(home.read(old) == contents && home.read(name) != contents, "{line}");
    }
}

#[test]
fn an_earlier_copy_is_not_replaced_either() {
    let home = Home::new();
    home.write("m.txt", DRAWN);
    home.write("m-old.txt", "earlier");
    home.ok("render m.txt -o m.txt");
    assert_eq!([home.text("m-old.txt"), home.text("m-old-2.txt")], ["earlier", DRAWN]);
}

#[test]
fn a_file_of_our_own_needs_no_copy() {
    let home = Home::new();
    for name in ["a.png", "a.toml", "a.txt"] {
        home.ok(&format!("render --cells 3 --size 64x48 -o {name}"));
        home.ok(&format!("render --cells 3 --size 64x48 --seed 2 -o {name}"));
        home.ok(&format!("render {name} --mark 0 -o {name}"));
    }
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 3);
}
