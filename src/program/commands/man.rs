//! `isomaze man`: one page for all commands, made from their help.

use clap::{Arg, Command, CommandFactory};
use roff::{Roff, bold, italic, roman};

use crate::program::arguments::Arguments;

const DESCRIPTION: &str = "With no command, isomaze opens a window in which a maze can be edited, \
    watched and played; F1 lists the keys. FILE is a picture saved by isomaze, a document or a maze \
    from elsewhere, and without it a maze is generated. Options beat FILE, and FILE beats the config \
    file. A switch is turned off as in --weave=false.";
const FILES: [[&str; 2]; 5] = [
    ["~/.config/isomaze/config.toml", "Defaults, each under the name of its option."],
    ["~/.config/isomaze/themes", "Your own themes, which --theme finds by name."],
    ["~/.local/share/isomaze/wallpapers", "The last ten wallpapers."],
    ["~/.local/state/isomaze/recovery", "Unsaved work, which the next window offers to restore."],
    ["~/.local/state/isomaze/best", "The best run on each maze."],
];
const EXIT_STATUS: &str =
    "0 on success or a closed pipe, 2 for bad usage, 1 for any other failure.";

pub fn page() -> String {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let mut page = Roff::new();
    page.control("TH", ["ISOMAZE", "1", " ", concat!("isomaze ", env!("CARGO_PKG_VERSION"))]);
    page.control("SH", ["NAME"]).text([roman(format!("isomaze - {}", about(&program)))]);
    page.control("SH", ["SYNOPSIS"]).text([bold("isomaze"), roman(" [COMMAND] [OPTIONS] [FILE]")]);
    page.control("SH", ["DESCRIPTION"]).text([roman(DESCRIPTION)]);
    page.control("SH", ["EXAMPLES"]);
    examples(&mut page, &program);

    page.control("SH", ["COMMANDS"]);
    let shared = program.find_subcommand("info").into_iter().flat_map(options);
    let shared: Vec<_> = shared.filter(|option| option.get_id() != "json").collect();
    for command in program.get_subcommands() {
        page.control("SS", [command.get_name()]).text([roman(about(command))]);
        let is_shared = |option: &Arg| shared.iter().any(|it| it.get_help() == option.get_help());
        options(command).filter(|it| !is_shared(it)).for_each(|it| describe(&mut page, it));
        examples(&mut page, command);
    }

    let mut heading = None;
    for option in options(&program) {
        let own = option.get_help_heading().unwrap_or("General");
        if heading.replace(own) != Some(own) {
            page.control("SH", [&*format!("{} OPTIONS", own.to_uppercase())]);
        }
        describe(&mut page, option);
    }

    page.control("SH", ["FILES"]);
    for [path, purpose] in FILES {
        page.control("TP", []).text([italic(path)]).text([roman(purpose)]);
    }
    page.control("SH", ["EXIT STATUS"]).text([roman(EXIT_STATUS)]);
    page.render()
}

fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}

fn options(command: &Command) -> impl Iterator<Item = &Arg> {
    let is_listed = |long| !matches!(long, "help" | "version");
    command
        .get_arguments()
        .filter(move |it| !it.is_hide_set() && it.get_long().is_some_and(is_listed))
}

fn describe(page: &mut Roff, option: &Arg) {
    let short = option.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
    let mut usage = vec![bold(format!("{short}--{}", option.get_long().unwrap_or_default()))];
    if option.get_action().takes_values() && !option.is_require_equals_set() {
        let names = option.get_value_names().into_iter().flatten();
        usage.extend(names.flat_map(|name| [roman(" "), italic(name.as_str())]));
    }
    let help = option.get_help().map(ToString::to_string).unwrap_or_default();
    page.control("TP", []).text(usage).text([roman(help)]);
}

/// They follow a line that says so.
fn examples(page: &mut Roff, command: &Command) {
    let Some(text) = command.get_after_help().map(ToString::to_string) else { return };
    page.control("PP", []).control("EX", []);
    text.lines().skip(1).for_each(|line| _ = page.text([roman(line.trim())]));
    page.control("EE", []);
}
