//! `--help`: one screen of what most people want. `isomaze help` has the rest.

use clap::Command;

const SCREEN_LINES: usize = 24;

const COMMANDS: [(&str, &str); 4] = [
    ("render", "Write a picture, a loop, a puzzle book or a model"),
    ("wallpaper", "Set the desktop background"),
    ("live", "Put a moving maze behind all windows"),
    ("list", "List the themes, palettes, shapes or algorithms"),
];

/// The most wanted first. A command shows those that it has, as far as the screen goes.
const OPTIONS: [(&str, &str); 16] = [
    ("at", "The points, in the picture's pixels"),
    ("json", "Print JSON"),
    ("day", "Follow the time of day"),
    ("stop", "End the one that is running"),
    ("theme", "keep, canals, garden, monument, oasis, shrine, …"),
    ("colors", "A palette, a terminal's scheme, a photo or CSS colours"),
    ("shape", "square, hex, triangle, polar, cube, sphere, …"),
    ("cells", "The size of the maze, as in 20x12, or 20"),
    ("seed", "The same number gives the same maze"),
    ("blank", "An empty board to build on"),
    ("time", "Light it for that hour, or for now"),
    ("size", "In pixels, or 1080p, 4k, 8k or phone"),
    ("solution", "Show the route"),
    ("motion", "life, carve, solve, shift or daylight"),
    ("difficulty", "1 for a child, to 5 for an expert"),
    ("text", "Words to set into the maze"),
];

/// Shortens the help of the program, and of each command that takes a maze.
pub fn shortened(mut program: Command) -> Command {
    program.build();
    let help = one_screen(&program, "");
    program.override_help(help).mut_subcommands(|command| {
        let takes_maze = command.get_arguments().any(|it| it.get_id() == "seed");
        let help = one_screen(&command, &format!(" {}", command.get_name()));
        if takes_maze { command.override_help(help) } else { command }
    })
}

fn one_screen(command: &Command, name: &str) -> String {
    let [about, examples] = [command.get_about(), command.get_after_help()]
        .map(|text| text.map(ToString::to_string).unwrap_or_default());
    let usage = command.clone().render_usage().to_string();
    let mut lines = vec![about, String::new()];
    lines.extend(examples.lines().chain([""]).chain(usage.lines()).map(str::to_owned));

    let commands = COMMANDS.iter().filter(|(name, _)| command.find_subcommand(name).is_some());
    lines.extend(commands.map(|(name, purpose)| format!("  {name:<23} {purpose}")));
    lines.extend(OPTIONS.iter().filter_map(|(name, purpose)| {
        let option = command.get_arguments().find(|it| it.get_long() == Some(name))?;
        let takes_value = option.get_action().takes_values() && !option.is_require_equals_set();
        let value = option.get_value_names().filter(|_| takes_value).map_or("", |it| &it[0]);
        Some(format!("  {:<23} {purpose}", format!("--{name} {value}")))
    }));
    lines.truncate(SCREEN_LINES - 2);
    format!("{}\n\n`isomaze help{name}` lists everything.", lines.join("\n"))
}
