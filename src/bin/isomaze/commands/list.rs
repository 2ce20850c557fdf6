//! `isomaze list`.

use isomaze::{
    maze::{AnyAlgorithm, Shape},
    scene::Theme,
};

use super::table::table;
use crate::arguments::Topic;

pub fn run(topic: Topic) -> String {
    let row = |name: &str, text: &str| (name.to_owned(), text.to_owned());
    let rows: Vec<_> = match topic {
        Topic::Themes => Theme::built_in().map(|theme| row(theme.name(), theme.about())).collect(),
        Topic::Algorithms => AnyAlgorithm::all().map(|a| row(a.name(), a.summary())).collect(),
        Topic::Shapes => {
            Shape::ALL.iter().map(|shape| row(shape.name(), shape.summary())).collect()
        }
    };
    table(&rows)
}
