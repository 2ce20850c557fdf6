//! A document, and its form as TOML.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{DocumentError, Edits, Moment, Source, View, error::LATEST_VERSION};
use crate::{
    board::{Blocks, Recipe},
    maze::StoredMaze,
    theme::Theme,
};

macro_rules! declare_document {
    ($fields:vis) => {
        /// All that reproduces a picture. A [`Stage`](crate::Stage) brings it to life.
        ///
        /// ```
        /// use isomaze::{document::Document, stage::{Options, Stage}};
        ///
        /// let text = Options::default().generate()?.document().to_toml();
        /// let reopened = Stage::new(Document::from_toml(&text)?)?;
        /// assert_eq!(reopened.document().to_toml(), text);
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Debug, PartialEq)]
        pub struct Document {
            /// Where the maze comes from.
            $fields source: Source,
            /// What was changed since.
            $fields edits: Edits,
            /// Whether options made all of those edits, so that the same command can make them again.
            $fields is_scripted: bool,
            /// What is going on in it.
            $fields moment: Moment,
            /// The picture's size and camera.
            $fields view: View,
            /// The whole theme, so that no theme file is needed to reopen it.
            $fields theme: Theme,
        }
    };
}

// The tests look inside, and `visibility::make` does not reach fields.
#[cfg(feature = "internals")]
declare_document!(pub);
#[cfg(not(feature = "internals"))]
declare_document!(pub(crate));

/// The keys that every format version has.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// Every version. Each only adds keys, and one that is absent means what it did before there was
/// such a key, so an old picture keeps its look. `picture` comes last and ends in keys that have no
/// default, so that a document which was cut short never passes for a whole one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<'a> {
    format: FormatTag,
    version: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    scripted: bool,
    blocks: Option<Cow<'a, Blocks>>,
    maze: Option<Cow<'a, Recipe>>,
    carved: Option<StoredMaze>,
    #[serde(default, skip_serializing_if = "Edits::is_empty")]
    edits: Cow<'a, Edits>,
    #[serde(default, skip_serializing_if = "Moment::is_finished")]
    moment: Cow<'a, Moment>,
    theme: Theme,
    picture: View,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FormatTag {
    Isomaze,
}

/// Room for the longest list of colours that a theme file holds; all else that is long is a string.
/// The parser keeps tens of bytes for each token, so 64 MiB of commas would take gigabytes.
const MAX_TOKENS: usize = 600_000;

impl Document {
    /// The format version that is written. Every earlier one is read too.
    pub const VERSION: u64 = LATEST_VERSION;
    /// The length of the longest document that is read.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Whether a text says that it is a document, of any version and in any state of repair.
    pub fn is_document(text: &str) -> bool {
        text.lines().filter_map(|line| line.split_once('=')).any(|(key, value)| {
            let value = value.trim_start().trim_start_matches(['"', '\'']);
            key.trim() == "format" && value.starts_with("isomaze")
        })
    }

    /// Reads a document, and checks all that can be checked before its maze is carved.
    pub fn from_toml(text: &str) -> Result<Self, DocumentError> {
        if text.len() > Self::MAX_BYTES {
            return Err(DocumentError::TooLarge);
        }
        if toml_parser::Source::new(text).lex().nth(MAX_TOKENS).is_some() {
            let cause = format!("it has more than {MAX_TOKENS} keys, values and lines");
            return Err(DocumentError::Damaged(cause));
        }
        match parse::<Header>(text)?.version {
            1..=Self::VERSION => parse::<Stored>(text)?.try_into(),
            0 => Err(DocumentError::within("version", "0 is not a format version")),
            newer => Err(DocumentError::Newer(newer)),
        }
    }

    /// The text of a `.toml` file, which is also what a saved picture carries.
    pub fn to_toml(&self) -> String {
        let (maze, blocks, carved) = match &self.source {
            Source::Recipe(recipe) => (Some(Cow::Borrowed(recipe)), None, None),
            Source::Blocks(blocks) => (None, Some(Cow::Borrowed(&**blocks)), None),
            Source::Maze(maze) => (None, None, Some(StoredMaze::new(maze))),
        };
        let stored = Stored {
            format: FormatTag::Isomaze,
            version: Self::VERSION,
            scripted: self.is_scripted,
            blocks,
            maze,
            carved,
            edits: Cow::Borrowed(&self.edits),
            moment: Cow::Borrowed(&self.moment),
            theme: self.theme.clone(),
            picture: self.view,
        };
        toml::to_string(&stored).expect("TOML has a form for every value of a document")
    }

    /// Refuses values that are out of range, without building anything.
    pub(crate) fn check(&self) -> Result<(), DocumentError> {
        if let Source::Recipe(recipe) = &self.source {
            recipe.check().map_err(|cause| DocumentError::within("maze", cause))?;
        }
        if !self.view.lies_in_whole() {
            return Err(DocumentError::within("picture.whole", "the picture must lie within it"));
        }
        if let Err(cause) = self.theme.composed(&self.view.wishes) {
            return Err(DocumentError::within("picture.wishes", cause));
        }
        self.view.camera.check().map_err(|cause| DocumentError::within("picture.camera", cause))
    }
}

impl TryFrom<Stored<'_>> for Document {
    type Error = DocumentError;

    fn try_from(stored: Stored) -> Result<Self, DocumentError> {
        let source = match (stored.maze, stored.blocks, stored.carved) {
            (Some(recipe), None, None) => Source::Recipe(recipe.into_owned()),
            (None, Some(blocks), None) => Source::Blocks(Arc::new(blocks.into_owned())),
            (None, None, Some(carved)) => {
                let maze = carved.maze(Recipe::MAX_CELLS);
                maze.map_err(|cause| DocumentError::within("carved", cause))?.into()
            }
            _ => {
                let cause =
                    "it needs either a `maze` table or `blocks` or a `carved` table, and only one";
                return Err(DocumentError::Damaged(cause.to_owned()));
            }
        };
        let (mut edits, moment) = (stored.edits.into_owned(), stored.moment.into_owned());
        let Stored { picture: mut view, theme, scripted: is_scripted, version, .. } = stored;
        if version < 3 {
            view.wishes = theme.evident_wishes();
            edits.loose = !edits.cubes.is_empty();
        }
        let document = Self { source, edits, is_scripted, moment, view, theme };
        document.check().map(|()| document)
    }
}

/// The parser's own message would quote the whole line, which can be megabytes long.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, DocumentError> {
    toml::from_str(text).map_err(|error| {
        let cause = error.message().trim_end();
        let before = error.span().filter(|span| span.end > 0).and_then(|at| text.get(..at.start));
        DocumentError::Damaged(match before {
            Some(before) => {
                let line = before.matches('\n').count() + 1;
                let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
                format!("line {line}, column {column}: {cause:.400}")
            }
            None => format!("{cause:.400}"),
        })
    })
}
