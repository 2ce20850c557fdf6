//! Options that leave no trace in a format.

use crate::{
    files::write::{Format, Settings},
    maze::Shape,
    stage::{
        Motion, Options,
        options::{self, OptionGroup},
    },
};

/// Why an option leaves no trace in a format, if it leaves none.
pub fn why_ignored(
    option: &str,
    format: Format,
    (is_plan, settings): (bool, &Settings),
    given: &Options,
) -> Option<&'static str> {
    let is_for_picture = |row: &options::OptionRow<_>| {
        row.about.name == option && row.about.heading == OptionGroup::Picture
    };
    // These decide the number of cells where nothing else does.
    let sizes_maze =
        matches!(option, "size" | "block-size" | "perspective") && given.cells.is_none();
    let (is_loop, is_alive) = (settings.is_loop(format), settings.motion == Some(Motion::Life));
    let is_playback = is_loop
        && !settings.spin
        && settings.motion.map_or(matches!(format, Format::Gif | Format::Apng), |motion| {
            matches!(motion, Motion::Carve | Motion::Solve)
        });
    match (option, format) {
        ("quality", Format::Jpeg | Format::Webp) | ("frame", _) => None,
        ("quality", _) => Some("only a jpg or a webp has one"),
        ("duration" | "fps", _) if !is_loop => Some("only a loop has one"),
        ("motion", Format::Png | Format::Jpeg) if is_alive => None,
        ("spin" | "motion", _) if !is_loop => Some("only a gif, an apng, a webp or a video moves"),
        ("motion", _) => {
            (settings.spin && !is_alive).then_some("only life goes on while a solid spins")
        }
        ("life", _) if format == Format::Svg || format.is_model() => {
            Some("only pixels can show it")
        }
        ("solution", _) if is_playback => Some("an animation shows the route at its end"),
        ("paper" | "pages" | "title" | "caption", Format::Pdf) => None,
        ("paper" | "pages" | "title" | "caption", _) => Some("only a pdf has pages"),
        ("count", Format::JsonLines) | ("bake", Format::Glb) | ("ball", Format::Stl) => None,
        ("count", _) => Some("only a jsonl holds many mazes; a pdf takes --pages"),
        ("bake", _) => Some("only a glb carries light"),
        ("ball", _) => Some("only an stl is sized for a marble"),
        ("width", Format::Pdf | Format::Stl | Format::Glb) => None,
        ("width", Format::Svg) | ("strokes", Format::Svg | Format::Png) if is_plan => None,
        ("width", _) => Some("only a model, a pdf or a plan as svg has a real size"),
        ("strokes", _) => Some("only a plan as svg or png has them"),
        ("mark" | "cube" | "solver", Format::JsonLines) => Some("a line holds only walls and ends"),
        ("solution", _) if is_plan => None,
        ("size" | "transparent", Format::Png | Format::Svg) => None,
        ("mark" | "cube" | "solver", _) if is_plan => Some("a plan shows only walls and the route"),
        _ if is_plan && options::table().iter().any(is_for_picture) => {
            Some("a plan is in black lines, from above")
        }
        ("turn", Format::Stl) => Some("an stl stands square on the bed"),
        ("layout", Format::Stl)
            if !matches!(given.shape, None | Some(Shape::Cube | Shape::Sphere)) =>
        {
            Some("only a cube or a ball is printed as a solid")
        }
        ("colors" | "solution" | "solver" | "time", Format::Stl) => Some("an stl has no colours"),
        (
            "size" | "origin" | "block-size" | "perspective" | "supersample" | "zoom"
            | "transparent",
            _,
        ) if format.is_model() => Some("a model has no camera"),
        ("mark" | "cube" | "solver" | "solution", _) if format.is_map() => {
            Some("a map holds only walls and ends")
        }
        ("supersample", Format::Svg) => Some("an svg has no pixels"),
        (_, Format::BlockText) if !sizes_maze && options::table().iter().any(is_for_picture) => {
            Some("block text is not a picture")
        }
        _ => None,
    }
}
