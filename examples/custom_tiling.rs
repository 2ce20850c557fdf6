//! A tiling of the caller's own, on the public API alone. It saves `florets.png`, which reopens.
//!
//! Six long pentagons make a flower, and the flowers interlock.

use std::error::Error;

use isomaze::{
    files::write,
    maze::{Builder, Plan, Seed, Tiling, Wilson},
    stage::Options,
};

/// One petal, in steps along two axes that lie 60° apart.
const PETAL: [[i32; 2]; 5] = [[0, 0], [2, 0], [2, 1], [1, 2], [0, 2]];

fn turned([a, b]: [i32; 2]) -> [i32; 2] {
    [-b, a + b]
}

fn flower([a, b]: [i32; 2]) -> impl Iterator<Item = [[f64; 2]; 5]> {
    let petals = std::iter::successors(Some(PETAL), |petal| Some(petal.map(turned)));
    let place = move |[along, up]: [i32; 2]| {
        let (along, up) = (f64::from(a + along), f64::from(b + up));
        [along + up / 2.0, up * 0.75_f64.sqrt()]
    };
    petals.take(6).map(move |petal| petal.map(place))
}

fn main() -> Result<(), Box<dyn Error>> {
    let places = (-3..=3_i32).flat_map(|i| (-3..=3).map(move |j| (i, j)));
    let middles = places.filter(|(i, j)| (i + j).abs() <= 3).map(|(i, j)| [4 * i - j, i + 5 * j]);
    let tiling = Tiling::new(middles.flat_map(flower))?;

    let mut builder = Builder::new(Plan::tiled(tiling).build()?, Wilson, Seed(1))?;
    let stage = Options::default().stage_of(builder.run().clone())?;
    write::save(&stage, "florets.png", &write::Settings::default(), |_| {})?;
    println!("Saved florets.png");
    Ok(())
}
