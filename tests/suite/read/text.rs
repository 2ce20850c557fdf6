//! Mazes drawn with characters.

use isomaze::document::Opened;

use super::{assert_says, blocks, document, open, resavings, rows, toml_resavings};

const MAZE: &str = "#######/#S#   #/# # # #/#   #G#/#######";

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    for bytes in resavings(text) {
        assert_eq!(blocks(&bytes), rows(expected), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn block_text_in_every_alphabet() {
    let text = MAZE.replace('/', "\n") + "\n";
    for wall in ["#", "X", "█", "@", "1"] {
        for floor in [" ", ".", "0"] {
            assert_reads(&text.replace(' ', floor).replace('#', wall), MAZE);
        }
    }
    assert_reads(&text.replace('G', "E"), MAZE);
}

#[test]
fn doubled_characters_are_one_block() {
    let doubled: String = MAZE.chars().flat_map(|c| [c, c]).collect();
    let doubled = doubled.replace("//", "\n").replace('#', "█");
    assert_reads(&doubled, MAZE);
    assert_reads(&doubled.replace("SS", "S ").replace("GG", " G"), MAZE);
    assert_eq!(blocks("S.##\n...G"), rows("S.##/...G"));
}

#[test]
fn rows_of_a_spreadsheet_or_an_array_are_blocks() {
    for text in [
        "1,0,1\n1,0,0\n",
        "\"1\";\"0\";\"1\"\n\"1\";\"0\";\"0\"\n",
        "[[1. 0. 1.]\n [1. 0. 0.]]\n",
        "1.0e+00 0E+00 1.0\n1.0 0.0 0.0\n",
        "1 0 1\n1 0 0\n",
        "1\t0\t1\n1\t0\t0\n",
        "[\n [1, 0, 1],\n [1, 0, 0]\n]",
    ] {
        assert_reads(text, "#.#/#..");
    }
    assert_says(open("NaN,0,1\n1,0,0\n"), "line 1, column 1: found `NaN`");
    assert_says(open("1,,1\n1,,1\n"), "line 1, column 3: this field is empty");
    assert_says(open("1,0,1\n1,0\n"), "line 2, column 1: this row has 2 blocks");
}

#[test]
fn open_edges_and_odd_shapes_are_kept() {
    assert_reads("# ###\n#   \n#####\n", "#.###/#..../#####");
    assert_reads("###\n   \n###\n", "###/.../###");
    assert_reads("  ##\n#  #\n", "..##/#..#");
    assert_eq!(blocks("S.G"), rows("S.G"));
    assert_eq!(blocks("SG#G").goals(), [(1, 0), (3, 0)]);
}

#[test]
fn titles_that_look_like_rows_are_passed_over() {
    for title in [
        "11 10",
        "10x10",
        "Maze # 1",
        "# Maze #",
        "### Maze ###",
        "MAZE 1\n======",
        "Level 1\n-------",
        "```",
    ] {
        assert_eq!(
            blocks(format!("{title}\n###\n#S#\n#G#\nSeed: 10")),
            rows("###/#S#/#G#"),
            "{title}"
        );
    }
    assert_eq!(blocks("11 11\n1   1\n11111"), rows("##.##/#...#/#####"));
}

#[test]
fn posts_and_walls_in_every_style() {
    for text in [
        "+--+--+--+\n|S |     |\n+  +  +  +\n|     | G|\n+--+--+--+\n",
        "+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\n",
        "o---o---o---o\n| S | o   o |\no   o   o   o\n|       | G |\no---o---o---o\n",
        "+---+---+---+\n| S . 3   4 |\n+   +   +   +\n| 1   2 | G |\n+ . +---+---+\n",
        "+---+---+---+\n| S |       |\n|   |       |\n+   +   +   +\n|       |   |\n|       | G |\n+---+---+---+\n",
        "┌───┬───────┐\n│ S │       │\n│   ╵   ╷   │\n│       │ G │\n└───────┴───┘\n",
        "┏━━━━━━━━━━━┓\n┃ S ┃       ┃\n┃           ┃\n┃       ┃ G ┃\n┗━━━━━━━━━━━┛\n",
        "╔══╦═════╗\n║S ║     ║\n║  ║  ║  ║\n║     ║G ║\n╚═════╩══╝\n",
    ] {
        assert_reads(text, MAZE);
    }
}

#[test]
fn posts_keep_their_gaps_and_hidden_cells() {
    assert_reads("+  +--+\n|      \n+--+--+\n", "#.###/#..../#####");
    assert_reads("+--+--+\nS     G\n+--+--+\n", "#####/S...G/#####");
    assert_reads("┌───────┐\n│       │\n└───────┘\n", "#####/#...#/#####");
}

#[test]
fn a_moving_ai_map_has_no_marks() {
    let map = "type octile\nheight 2\nwidth 4\nmap\n@OT.\nSGW.\n";
    assert_reads(map, "###./..#.");
    assert_says(open(map.replace("height 2", "height 3")), "ends after 2 rows");
    assert_says(open(map.replace("height 2", "height 1")), "line 6, column 1");
    assert_says(open(map.replace("width 4", "width 5")), "line 5, column 5");
    assert_says(open(map.replace("width 4", "width four")), "line 3, column 7");
    assert_says(open(map.replace('T', "?")), "line 5, column 3: found `?`");
}

#[test]
fn a_slip_is_reported_with_its_place_and_the_accepted_forms() {
    let cases = [
        ("Title\n  #####\n  #S?G#\n  #####", "sample: line 3, column 5: found `?` where a wall"),
        ("#####\n#S G#\n#?!?#", "line 3, column 2"),
        ("##?##\n#S G#\n#####", "line 1, column 3"),
        ("█████\n█S G█\n███Z█", "line 3, column 4"),
        ("###\n#\t#\n###", "found a tab"),
        ("####\n#SS#\n####", "line 2, column 3: this is a second `S`"),
        ("+--+--+\n|   | |\n+--+--+", "line 2, column 5: found `|`"),
        ("+--+--+\n|     |\n+---+-+", "line 3, column 5: `+` is out of line"),
        ("+--+--+\n|     |\n+  +--+\n|     |", "line 4, column 1: the maze ends here"),
        (
            "Dear reader,\nthis is no maze.\n1\nYours,\nnobody\nat all",
            "line 1, column 1: found `D`",
        ),
        (" \n\n", "the file is empty"),
    ];
    for (text, words) in cases {
        assert_says(open(text), words);
        assert_says(open(text), "\nisomaze opens a PNG or TOML document");
    }
    assert_says(open(b"\xdb\xdb\xdb\n\xdb \xdb"), "not UTF-8");
    assert_says(open(b"\x7fELF\0\0"), "this is not text");
}

#[test]
fn a_document_opens_however_it_was_saved() {
    let document = document(5);
    for bytes in toml_resavings(&document.to_toml()) {
        assert!(matches!(open(bytes).unwrap(), Opened::Document(opened) if *opened == document));
    }
    assert_says(open(document.to_toml().replace("version = ", "version = 7")), "version 7");
    assert_says(open(document.to_toml().replacen("isomaze", "ISOMAZE", 1)), "document is damaged");
}

#[test]
fn a_stray_item_in_a_list_is_reported_and_no_row_is_dropped() {
    for (row, stray) in (0..4).flat_map(|row| ["\"n/a\"", "null", "'wall'"].map(|it| (row, it))) {
        let mut lists = ["[1, 0, 1, 1, 1, 1]"; 4].map(String::from);
        lists[row] = lists[row].replacen('1', stray, 1);
        let place = format!("line {}, column", row + 1);
        assert_says(open(format!("[{}]", lists.join(",\n"))), &place);
    }
    assert_says(open("  cell  ,E,W,N,S\n"), "lists no cells");
}

#[test]
fn a_small_maze_that_reads_both_ways_gets_a_note() {
    let mut reader = isomaze::files::read::Reader::default();
    let rows = "0,0,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n0,1,1,1,0\n0,0,0,0,0";
    reader.open_from(rows.as_bytes(), "small").unwrap();
    let notes: Vec<_> = reader.notes.iter().map(ToString::to_string).collect();
    assert_eq!(notes, ["small: took `1` for wall"]);
}
