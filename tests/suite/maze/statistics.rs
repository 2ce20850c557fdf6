//! The textures against published figures.

use std::{collections::HashMap, sync::Arc};

use isomaze::maze::{AnyAlgorithm, Topology};

use super::{algorithm, carve};

fn dead_end_percent(algorithm: AnyAlgorithm) -> f64 {
    let grid = Arc::new(Topology::square(100, 100).unwrap());
    let dead_ends = |seed| carve(grid.clone(), algorithm, seed).dead_ends().count();
    (0..3).map(dead_ends).sum::<usize>() as f64 / 300.0
}

/// The figures are from Walter Pullen's table in Think Labyrinth.
#[test]
fn dead_ends_are_within_two_points_of_the_published_shares() {
    let table = [
        ("backtracker", 10.0),
        ("hunt-and-kill", 11.0),
        ("division", 23.0),
        ("binary-tree", 25.0),
        ("sidewinder", 27.0),
        ("eller", 28.0),
        ("wilson", 29.0),
        ("aldous-broder", 29.0),
        ("kruskal", 30.0),
        ("prim", 36.0),
        // Picking the newest is the backtracker, and weighted Prim finds Kruskal's tree.
        ("growing-tree:pick=newest", 10.0),
        ("prim:variant=weighted", 30.0),
        ("prim:variant=edge", 32.0),
    ];
    for (name, published) in table {
        let percent = dead_end_percent(algorithm(name));
        assert!((percent - published).abs() < 2.0, "{name}: {percent}%, not {published}%");
    }
}

/// Pearson's statistic over the 192 spanning trees of a 3×3 grid (OEIS A007341).
fn chi_squared(algorithm: AnyAlgorithm) -> f64 {
    const EACH: u32 = 200;
    let grid = Arc::new(Topology::square(3, 3).unwrap());
    let mut counts = HashMap::new();
    for seed in 0..192 * u64::from(EACH) {
        let tree: Vec<_> = carve(grid.clone(), algorithm, seed).passages().collect();
        *counts.entry(tree).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 192, "{algorithm}");
    let expected = f64::from(EACH);
    counts.values().map(|count: &f64| (count - expected).powi(2) / expected).sum()
}

#[test]
fn the_unbiased_walks_draw_every_tree_equally_often() {
    // With 191 degrees of freedom, a fair draw exceeds this once in a thousand times.
    const CRITICAL: f64 = 257.1;
    for name in ["wilson", "aldous-broder"] {
        let statistic = chi_squared(algorithm(name));
        assert!(statistic < CRITICAL, "{name}: {statistic}");
    }
    assert!(chi_squared(algorithm("kruskal")) > CRITICAL, "the test cannot see a known bias");
}
