//! The options that a document keeps just as they were given.

use serde::{Deserialize, Serialize};

/// Hands the list of them to another macro. A line here makes a field of [`Look`], a key of the
/// document and an option, and reads
///
/// ```text
/// /// The help.
/// field: crate::path::to::Type = "name PLACEHOLDER",
/// ```
///
/// The type is `Copy`, and is parsed, displayed and stored. A switch has no placeholder.
macro_rules! with_looks {
    ($apply:ident) => {
        $apply! {
            /// Leaves out the backdrop, in PNG and SVG.
            transparent: bool = "transparent",
        }
    };
}

macro_rules! define {
    ($($(#[doc = $doc:literal])+ $field:ident: $type:ty = $usage:literal,)*) => {
        /// How a picture is drawn, beyond its theme and camera. What is `None` is left to the theme.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Look {
            $($(#[doc = $doc])+ pub $field: Option<$type>,)*
        }

        impl Look {
            /// This, and where it says nothing, what the other says.
            #[must_use]
            pub fn or(self, other: Self) -> Self {
                let Self { $($field),* } = other;
                Self { $($field: self.$field.or($field)),* }
            }
        }
    };
}

with_looks!(define);
pub(crate) use with_looks;

impl Look {
    pub(super) fn says_nothing(&self) -> bool {
        *self == Self::default()
    }
}
