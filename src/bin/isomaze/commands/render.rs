//! `isomaze render`.

use isomaze::raster::Renderer;

use crate::{arguments::Render, failure::Failure, request::Request};

pub fn run(render: &Render) -> Result<(), Failure> {
    let request = Request::new(&render.subject)?;
    let stage = request.stage()?;
    let size = stage.size();
    let pixels = Renderer::new(stage.supersample()).pixels(&stage.scene().frame(size.area()));
    let bytes: Vec<u8> = pixels.iter().flat_map(|p| [16, 8, 0].map(|by| (p >> by) as u8)).collect();
    let file = std::fs::File::create(&render.output)?;
    let mut encoder = png::Encoder::new(file, size.width(), size.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&bytes)?;
    request.report_seed();
    Ok(())
}
