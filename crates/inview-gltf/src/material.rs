//! Which materials are opaque, and from which sides.

use std::collections::BTreeSet;

use inview::Surface;

use crate::error::invalid;
use crate::json::Object;
use crate::json::schema::{Document, Material, MaterialExtensions, Primitive};
use crate::{Error, ErrorKind, Result};

/// The file's own spelling of each name in `wanted`, which may be in another letter case.
pub(crate) fn find_names<'a>(materials: &'a [Material], wanted: &[String]) -> Result<Vec<&'a str>> {
    let known: BTreeSet<_> = materials.iter().filter_map(name).collect();
    let find = |wanted: &String| {
        let lowercase = wanted.to_lowercase();
        let alike = Vec::from_iter(known.iter().filter(|name| name.to_lowercase() == lowercase));
        match (known.get(&**wanted), &alike[..]) {
            (Some(&name), _) | (None, &[&name]) => Ok(name),
            _ => Err(no_such_material(wanted, &known)),
        }
    };
    wanted.iter().map(find).collect()
}

fn no_such_material(wanted: &str, known: &BTreeSet<&str>) -> Error {
    let known = Vec::from_iter(known.iter().map(|name| format!("{name:?}"))).join(", ");
    let known = if known.is_empty() { "none with a name" } else { &known };
    let cause = format_args!("there is no material {wanted:?}; the file has {known}");
    Error::new(ErrorKind::NoSuchMaterial, cause)
}

pub(crate) fn name(material: &Material) -> Option<&str> {
    material.name.get().ok()?.as_deref()
}

/// `solid` names the materials that the user vouches for.
pub(crate) fn surface(
    document: &Document,
    primitive: &Primitive,
    solid: &[&str],
) -> Result<Surface> {
    let Some(index) = primitive.material else { return Ok(Surface::OneSided) };
    // Colours are never read, so any that are not plain RGB may have any alpha.
    let is_rgb = |&colors| document.accessors.at(colors).is_ok_and(|about| &*about.kind == "VEC3");
    let has_vertex_alpha = !primitive.attributes.get("COLOR_0").is_none_or(is_rgb);
    document.materials.read(index, |material| surface_of(material, has_vertex_alpha, solid))
}

fn surface_of(material: &Material, has_vertex_alpha: bool, solid: &[&str]) -> Result<Surface> {
    let has_alpha = match material.alpha_mode.as_deref() {
        None | Some("OPAQUE") => false,
        Some("MASK") => has_vertex_alpha || !passes_cutoff(material),
        Some("BLEND") => true,
        Some(mode) => return Err(invalid(format_args!("there is no alphaMode {mode:?}"))),
    };
    // `KHR_technique_webgl` sets blending and face culling in the technique, not in the material.
    let unknown_state = material.technique.is_some();
    let may_show_through =
        has_alpha || unknown_state || material.extensions.as_deref().is_some_and(transmits);
    let is_vouched_for = name(material).is_some_and(|name| solid.contains(&name));
    Ok(if may_show_through && !is_vouched_for {
        Surface::SeeThrough
    } else if material.double_sided {
        Surface::TwoSided
    } else {
        Surface::OneSided
    })
}

/// Whether the material's alpha is a constant that passes its alpha test.
fn passes_cutoff(material: &Material) -> bool {
    // These shading models take their alpha from somewhere else.
    let has_other_model = material.extensions.as_deref().is_some_and(|all| {
        all.specular_glossiness.is_some() || all.technique.is_some() || all.mdl.is_some()
    });
    // A mask with no colour at all is a placeholder, for a material that the engine supplies or
    // whose textures were stripped. Its holes are unknown.
    let (Ok(Some(Object(pbr))), Ok(cutoff)) = (material.pbr.get(), material.alpha_cutoff.get())
    else {
        return false;
    };
    !has_other_model && pbr.texture.is_none() && pbr.factor[3].min(1.0) >= cutoff.0
}

/// A texture only scales each factor, so a factor of zero is opaque whatever the texture holds.
fn transmits(extensions: &MaterialExtensions) -> bool {
    let MaterialExtensions { transmission, diffuse, thin, .. } = extensions;
    let factors = [
        transmission.as_ref().and_then(|clear| clear.factor),
        diffuse.as_ref().map(|diffuse| diffuse.factor),
        thin.as_ref().map(|thin| thin.factor.unwrap_or(1.0)),
    ];
    factors.into_iter().flatten().any(|factor| factor != 0.0)
}
