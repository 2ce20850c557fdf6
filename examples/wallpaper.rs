//! Finds the block at the centre of a wallpaper, marks it, and saves `wallpaper.png`.

use isomaze::{Options, Seed, board::Mark};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut options = Options::default();
    options.seed = Some(Seed(7));
    let mut stage = options.generate()?;

    let hit = stage.pick(1920.5, 1080.5).ok_or("no block is at the centre")?;
    println!("The centre shows block {} ({:?})", stage.board().block_name(hit.block), hit.surface);
    stage.apply(stage.board().marking(hit.block, Mark::default()));

    stage.save("wallpaper.png")?;
    println!("Saved wallpaper.png");
    Ok(())
}
