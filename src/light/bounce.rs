//! Bounces light between facets.

use rayon::prelude::*;

use super::{
    Sky,
    probe::Probe,
    radiance::{Radiance, TERMS, rounded},
};
use crate::{theme::LinearColor, world::Facet};

/// Each sweep passes on what it has just found, so it carries light about two bounces further.
const SWEEPS: usize = 10;
/// Bounced light keeps this many bits, so that the faint echo of a change far off is no change.
const BITS: u32 = 6;

/// What each facet sends out, but for what it gives as a lamp.
pub(super) fn settled(facets: &[Facet], probes: &[&Probe], sky: &Sky) -> Vec<Radiance> {
    // A fourth channel makes each sum one instruction.
    let wide = |LinearColor([red, green, blue])| [red, green, blue, 0.0];
    let glow =
        |facet: &Facet| if sky.is_lamp(facet) { LinearColor::default() } else { facet.emission() };
    let colors: Vec<_> = facets.iter().map(|facet| wide(facet.color())).collect();
    // Side by side, as the sweeps are bound by memory.
    let links: Vec<_> = probes.iter().flat_map(|probe| &probe.links).copied().collect();
    let counts: Vec<_> = probes.iter().map(|probe| probe.links.len()).collect();
    let first =
        |(facet, probe): (&Facet, &&Probe)| wide(facet.color() * probe.direct.0[0] + glow(facet));
    let first: Vec<_> = facets.iter().zip(probes).map(first).collect();

    let (mut sent, mut bounced) = (first.clone(), vec![[0.0; 4]; facets.len()]);
    for _ in 0..SWEEPS {
        let mut links = &links[..];
        for (index, &count) in counts.iter().enumerate() {
            let mut sum = [0.0; 4];
            for &(other, share) in links.split_off(..count).unwrap_or_default() {
                let light = sent[other as usize];
                sum = [0, 1, 2, 3].map(|i| sum[i] + light[i] * share);
            }
            bounced[index] = sum;
            sent[index] = [0, 1, 2, 3].map(|i| first[index][i] + colors[index][i] * sum[i]);
        }
    }

    let radiance = |((facet, probe), [red, green, blue, _]): ((&Facet, &&Probe), [f32; 4])| {
        let (bounced, color) = (rounded(LinearColor([red, green, blue]), BITS), facet.color());
        let mut terms: [LinearColor; TERMS] =
            std::array::from_fn(|i| (probe.direct.0[i] + bounced * probe.shelter[i]) * color);
        terms[0] = terms[0] + glow(facet);
        Radiance(terms)
    };
    facets.par_iter().zip(probes).zip(bounced).with_min_len(2048).map(radiance).collect()
}
