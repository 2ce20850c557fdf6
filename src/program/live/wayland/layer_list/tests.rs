use super::*;

/// What each of a series of answers has it report.
fn reports(parse: fn(&str) -> Option<Backgrounds>, answers: &[String]) -> Vec<String> {
    let (socket, buriers) = Default::default();
    let mut list = LayerList { socket, request: "", parse, due: Instant::now(), buriers };
    answers.iter().map(|answer| list.compare(parse(answer).unwrap()).join(" ")).collect()
}

#[test]
fn on_hyprland_each_new_wallpaper_is_reported_once_and_a_widget_never() {
    let level = |names: &str| {
        let surface = |name| {
            let (w, h) = if name == "clock" { (300, 200) } else { (1920, 1080) };
            format!(
                r#"{{"address": "0x5f", "x": 0, "y": 0, "w": {w}, "h": {h}, "namespace": "{name}", "pid": 7}}"#
            )
        };
        names.split(' ').map(surface).collect::<Vec<_>>().join(",")
    };
    let answer = |names| {
        let (first, second, over) = (level("hyprpaper isomaze"), level(names), level("dock"));
        format!(
            r#"{{"DP-1": {{"levels": {{"0": [{first}], "1": [{over}], "2": [], "3": []}}}},
                "DP-2": {{"levels": {{"0": [{second}], "1": [], "2": [], "3": []}}}}}}"#
        )
    };
    let series = [
        ("hyprpaper", ""),
        ("hyprpaper isomaze clock", ""),
        ("isomaze clock hyprpaper", "DP-2"),
        ("isomaze clock hyprpaper", ""),
        // The old surface is listed while it fades out.
        ("isomaze hyprpaper isomaze", ""),
        ("isomaze hyprpaper", "DP-2"),
    ];
    assert_eq!(reports(of_hyprland, &series.map(|it| answer(it.0))), series.map(|it| it.1));
}

#[test]
fn on_niri_only_the_background_layer_of_the_same_output_counts() {
    let answer = |(output, layer)| {
        let surface = |name, output, layer| {
            format!(
                r#"{{"namespace":"{name}","output":"{output}","layer":"{layer}","keyboard_interactivity":"None"}}"#
            )
        };
        let (own, other) = (surface("isomaze", "A", "Background"), surface("awww", output, layer));
        format!("{{\"Ok\":{{\"Layers\":[{own},{other}]}}}}\n")
    };
    let answers = [("A", "Top"), ("B", "Background"), ("A", "Background")].map(answer);
    assert_eq!(reports(of_niri, &answers), ["", "", "A"]);
    assert!(of_niri(r#"{"Err":"error parsing request"}"#).is_none());
}
