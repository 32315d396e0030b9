//! `inview matrix`.

use std::io::Write;

use anyhow::Result;
use inview::camera::GraphicsApi;
use inview::geometry::MemoryOrder;
use inview::{Camera, ClipSpace, Engine, Matrix};
use serde_json::{Value, json};

use crate::camera_flags::OneCamera;
use crate::output::{decimals, print_json};

#[derive(clap::Args)]
pub struct Args {
    /// The graphics API of the GPU projection: opengl, direct3d, vulkan, metal or webgpu
    #[arg(long, value_name = "NAME", default_value = "direct3d")]
    api: GraphicsApi,
    /// Make the GPU projection for drawing into a texture, as Unity's renderIntoTexture does
    #[arg(long)]
    into_texture: bool,
    /// Print JSON, with each matrix as 16 numbers in the engine's memory order
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    camera: OneCamera,
}

pub fn run(args: &Args) -> Result<()> {
    let camera = args.camera.camera(None)?;
    let gpu = camera.engine().gpu_clip_space(args.api, args.into_texture);
    if args.json {
        print_json(&to_json(&camera, args.api, gpu))
    } else {
        print_tables(&camera, args.api, gpu)
    }
}

/// View, projection, their product, and the GPU's projection.
fn matrices(camera: &Camera, gpu: ClipSpace) -> [Matrix; 4] {
    let clip = camera.engine().clip_space();
    [
        camera.view_matrix(),
        camera.projection_matrix(clip),
        camera.view_projection_matrix(clip),
        camera.projection_matrix(gpu),
    ]
}

fn inside_rule(engine: Engine) -> &'static str {
    if engine == Engine::Godot { "ax + by + cz <= d" } else { "ax + by + cz + d >= 0" }
}

fn layout(engine: Engine) -> [&'static str; 2] {
    match engine.matrix_layout().0 {
        MemoryOrder::ColumnMajor => ["column-major", "M * v"],
        MemoryOrder::RowMajor => ["row-major", "v * M"],
    }
}

fn to_json(camera: &Camera, api: GraphicsApi, gpu: ClipSpace) -> Value {
    let (engine, frustum) = (camera.engine(), camera.frustum());
    let (order, side) = engine.matrix_layout();
    let [view, projection, view_projection, gpu_projection] =
        matrices(camera, gpu).map(|matrix| matrix.to_array(order, side));
    let clip = |clip: ClipSpace| json!({"depth": clip.depth_range(), "y_down": clip.is_y_down()});
    json!({
        "engine": engine.to_string(),
        "memory_order": layout(engine)[0],
        "multiplication": layout(engine)[1],
        "view": view,
        "projection": projection,
        "view_projection": view_projection,
        "clip_space": clip(engine.clip_space()),
        "api": api.to_string(),
        "gpu_projection": gpu_projection,
        "gpu_clip_space": clip(gpu),
        "planes": engine.planes(&frustum),
        "plane_order": engine.plane_order().map(|side| side.to_string()),
        "inside": inside_rule(engine),
        "corners": frustum.corners(),
    })
}

fn print_tables(camera: &Camera, api: GraphicsApi, gpu: ClipSpace) -> Result<()> {
    let (engine, mut out) = (camera.engine(), std::io::stdout().lock());
    let [order, product] = layout(engine);
    writeln!(out, "Matrices as {engine} writes them: {product}, stored {order}.")?;
    let titles = [
        "View".to_owned(),
        format!("Projection ({})", engine.clip_space()),
        "View-projection".to_owned(),
        format!("GPU projection for {api} ({gpu})"),
    ];
    let line = |row: [f64; 4]| row.map(|value| format!("{:>15}", decimals(value, 6))).join(" ");
    for (title, matrix) in titles.iter().zip(matrices(camera, gpu)) {
        writeln!(out, "\n{title}")?;
        let rows = engine.matrix_layout().1;
        for row in matrix.to_array(MemoryOrder::RowMajor, rows).as_chunks().0 {
            writeln!(out, "      {}", line(*row))?;
        }
    }
    writeln!(out, "\nFrustum planes (inside where {})", inside_rule(engine))?;
    for (side, plane) in engine.plane_order().iter().zip(engine.planes(&camera.frustum())) {
        writeln!(out, "{side:6}{}", plane.map_or(format!("{:>15}", "none"), line))?;
    }
    Ok(())
}
