//! `inview shader`.

use std::io::Write;

use inview::interior::ShaderLanguage;

#[derive(clap::Args)]
pub struct Args {
    /// The language to print it in
    language: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    /// For wgpu, Bevy and WebGPU
    Wgsl,
    /// GLSL ES 3.00, for WebGL 2 and three.js
    Glsl,
    /// For Unity, Unreal and Direct3D
    Hlsl,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let language = match args.language {
        Language::Wgsl => ShaderLanguage::Wgsl,
        Language::Glsl => ShaderLanguage::Glsl,
        Language::Hlsl => ShaderLanguage::Hlsl,
    };
    Ok(std::io::stdout().lock().write_all(language.source().as_bytes())?)
}
