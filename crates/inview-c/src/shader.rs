use std::ffi::c_char;

use inview::interior::ShaderLanguage;

use crate::boundary::{Failure, InviewStatus, Numbered, Result, text};

/// A language that the interior-mapping shader library comes in. Each has the same functions.
pub type InviewShaderLanguage = u32;
/// WGSL, for wgpu and WebGPU.
pub const INVIEW_SHADER_LANGUAGE_WGSL: InviewShaderLanguage = 0;
/// GLSL ES 3.00, with no `#version` line, so that it can be pasted below yours.
pub const INVIEW_SHADER_LANGUAGE_GLSL: InviewShaderLanguage = 1;
/// HLSL, shader model 4 and later. The WebAssembly module lacks it.
pub const INVIEW_SHADER_LANGUAGE_HLSL: InviewShaderLanguage = 2;

numbered! {
    ShaderLanguage, "InviewShaderLanguage":
    INVIEW_SHADER_LANGUAGE_WGSL => Wgsl,
    INVIEW_SHADER_LANGUAGE_GLSL => Glsl,
    INVIEW_SHADER_LANGUAGE_HLSL => Hlsl,
}

/// No browser runs HLSL, and naming the other two keeps its text out of the download.
fn source(language: InviewShaderLanguage) -> Result<&'static str> {
    match ShaderLanguage::from_number(language)? {
        language if cfg!(not(target_family = "wasm")) => Ok(language.source()),
        ShaderLanguage::Wgsl => Ok(ShaderLanguage::Wgsl.source()),
        ShaderLanguage::Glsl => Ok(ShaderLanguage::Glsl.source()),
        _ => Err(Failure::unsupported("the WebAssembly module has only WGSL and GLSL".into())),
    }
}

/// The interior-mapping shader library, as text: plain functions with no entry point or bindings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_shader_source(
    language: InviewShaderLanguage,
    out: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe { text(out, capacity, count, || Ok(source(language)?.into())) }
}
