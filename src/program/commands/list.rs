//! `isomaze list`.

use super::table::table;
use crate::{
    maze::{AnyAlgorithm, Shape},
    program::{arguments::Topic, own_themes},
    theme::{KitName, Scheme, Theme},
};

pub fn run(topic: Topic) -> String {
    let row = |name: &str, text: &str| (name.to_owned(), text.to_owned());
    let rows: Vec<_> = match topic {
        Topic::Themes => Theme::built_in()
            .chain(own_themes::all())
            .map(|theme| row(theme.name(), theme.about()))
            .collect(),
        Topic::Kits => KitName::ALL.iter().map(|kit| row(kit.name(), kit.summary())).collect(),
        Topic::Palettes => Scheme::built_in().map(|it| row(&it.name, &colors(&it))).collect(),
        Topic::Algorithms => AnyAlgorithm::all().map(|a| row(a.name(), a.summary())).collect(),
        Topic::Shapes => {
            Shape::ALL.iter().map(|shape| row(shape.name(), shape.summary())).collect()
        }
    };
    table(&rows)
}

fn colors(scheme: &Scheme) -> String {
    let colors: Vec<_> = scheme.colors.iter().map(ToString::to_string).collect();
    let on = scheme.background.map(|background| format!(" on {background}"));
    colors.join(" ") + &on.unwrap_or_default()
}
