//! Finds the block at the centre of a wallpaper, marks it, and saves `wallpaper.png`.

use isomaze::{
    board::Mark,
    document::Options,
    files::write,
    maze::Seed,
    scene::{Pixel, Size, Theme},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut options = Options::default();
    options.seed = Some(Seed(7));
    options.size = Some(Size::UHD);
    options.theme = Some(Theme::named("ember")?);
    let mut stage = options.generate()?;

    let hit = stage.scene().pick(Pixel::new(1920.5, 1080.5)).ok_or("no block is at the centre")?;
    println!("The centre shows block {} ({:?})", stage.board().block_name(hit.block), hit.surface);
    stage.apply(stage.board().marking(hit.block, Mark::default()));

    write::save(&stage, "wallpaper.png", &write::Settings::default(), |_| {})?;
    println!("Saved wallpaper.png");
    Ok(())
}
