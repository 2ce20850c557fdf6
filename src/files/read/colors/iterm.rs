//! iTerm2's `.itermcolors`: a property list with a dictionary of channels for each colour.

use usvg::roxmltree::{Document, Node, ParsingOptions};

use super::entries::{ColorEntry, plain};
use crate::{files::read::error::Fault, theme::Color};

pub fn is_plist(text: &str) -> bool {
    text.contains("<plist")
}

/// Under the names that other terminals use.
pub fn entries(text: &str) -> Result<Vec<ColorEntry>, Fault> {
    let xml = &text[text.find("<plist").unwrap_or(0)..];
    let list = Document::parse_with_options(xml, ParsingOptions::default())
        .map_err(|error| Fault::invalid(format!("the property list is damaged: {error}")))?;
    let colors = list.root_element().first_element_child().into_iter().flat_map(pairs);
    let entry = |(key, channels): (&str, Node)| {
        let channel = |name| {
            let (_, value) = pairs(channels).find(|(key, _)| *key == name)?;
            Some((value.text()?.trim().parse::<f32>().ok()? * 255.0).round() as u8)
        };
        let [red, green, blue] =
            ["Red Component", "Green Component", "Blue Component"].map(channel);
        let key = plain(key.strip_suffix(" Color")?).replace("ansi", "color");
        Some(ColorEntry {
            path: vec![key],
            value: Color([red?, green?, blue?]).to_string(),
            place: None,
        })
    };
    Ok(colors.filter_map(entry).collect())
}

fn pairs<'a>(dictionary: Node<'a, 'a>) -> impl Iterator<Item = (&'a str, Node<'a, 'a>)> {
    let keys = dictionary.children().filter(|node| node.has_tag_name("key"));
    keys.filter_map(|key| Some((key.text()?, key.next_sibling_element()?)))
}
