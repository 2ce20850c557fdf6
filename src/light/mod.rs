//! How much light reaches each facet of a world.
//!
//! Light changes slowly across a facet and does not depend on the camera, so it is found at a few
//! nodes of each facet, and not for each pixel:
//!
//! 1. Each lamp looks about it, to learn which facets it lights.
//! 2. Every facet is probed with a few rays, for its direct light and the facets that it faces.
//! 3. Light bounces along those links until it no longer matters.
//! 4. The facets that show gather the result with many rays, and the lamps' light by formula.
//! 5. The sun's shadows are cut exactly, on a finer grid.
//!
//! A facet that is hidden, or has only a few pixels, skips the last two. Nothing is random: facets
//! that face the same way use the same directions, so neighbours agree along their edge and the
//! result does not depend on the order of the work. Each step records how far its rays went, so
//! after a change only what they could have met is done again.

mod bounce;
mod directions;
mod gather;
mod grid;
mod invalidation;
mod lamps;
mod lighting;
mod lightmap;
mod nodes;
mod occlusion;
mod probe;
mod radiance;
mod reach;
mod records;
mod shadow;
mod sight;
mod sky;
mod sun;
mod trace;
mod visiting;

pub(crate) use lighting::{Effort, Lighting};
pub(crate) use lightmap::Lightmap;
pub(crate) use nodes::Detail;
pub(crate) use records::Visibility;
pub(crate) use sky::Sky;
pub(crate) use visiting::VisitorLight;
