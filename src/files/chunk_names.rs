//! The names under which files carry their document.

/// Opens the element of an SVG that holds it.
pub(super) const SVG_METADATA: &str = r#"<metadata id="isomaze">"#;

const KEYWORD: &str = "isomaze";

/// Which piece of a document a PNG's text chunk holds, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ChunkNumber {
    pub number: usize,
    pub count: usize,
}

impl ChunkNumber {
    /// `isomaze` for a whole document, and else `isomaze-2-of-3`.
    pub fn keyword(self) -> String {
        match self {
            Self { count: 1, .. } => KEYWORD.to_owned(),
            Self { number, count } => format!("{KEYWORD}-{number}-of-{count}"),
        }
    }

    pub fn named(keyword: &str) -> Option<Self> {
        let (number, count) = match keyword.strip_prefix(KEYWORD)? {
            "" => ("1", "1"),
            numbers => numbers.strip_prefix('-')?.split_once("-of-")?,
        };
        Some(Self { number: number.parse().ok()?, count: count.parse().ok()? })
    }
}
