//! Which materials are opaque, and from which sides.

use std::collections::BTreeSet;

use inview::Surface;

use crate::error::invalid;
use crate::json::Lenient;
use crate::json::schema::{Material, MaterialExtensions};
use crate::{Error, ErrorKind, Result};

/// Refuses a name that no material has, and lists those that the file does have.
pub(crate) fn require_names(materials: &[Material], wanted: &[String]) -> Result<()> {
    let names = || materials.iter().filter_map(name);
    let Some(missing) = wanted.iter().find(|wanted| !names().any(|name| name == *wanted)) else {
        return Ok(());
    };
    let known: BTreeSet<_> = names().map(|name| format!("{name:?}")).collect();
    let known = Vec::from_iter(known).join(", ");
    let known = if known.is_empty() { "none with a name" } else { &known };
    let cause = format_args!("there is no material {missing:?}; the file has {known}");
    Err(Error::new(ErrorKind::NoSuchMaterial, cause))
}

fn name(material: &Material) -> Option<&str> {
    match &material.name {
        Lenient::Valid(name) => Some(name),
        Lenient::Absent | Lenient::Broken => None,
    }
}

/// `solid` names the materials that the user vouches for.
pub(crate) fn surface(material: &Material, solid: &[String]) -> Result<Surface> {
    let has_alpha = match material.alpha_mode.as_deref() {
        None | Some("OPAQUE") => false,
        Some("MASK" | "BLEND") => true,
        Some(mode) => return Err(invalid(format_args!("there is no alphaMode {mode:?}"))),
    };
    // `KHR_technique_webgl` sets blending and face culling in the technique, not in the material.
    let unknown_state = material.technique.is_some();
    let may_show_through =
        has_alpha || unknown_state || material.extensions.as_deref().is_some_and(transmits);
    let is_vouched_for = solid.iter().any(|solid| name(material) == Some(solid));
    Ok(if may_show_through && !is_vouched_for {
        Surface::SeeThrough
    } else if material.double_sided {
        Surface::TwoSided
    } else {
        Surface::OneSided
    })
}

/// A texture only scales each factor, so a factor of zero is opaque whatever the texture holds.
fn transmits(extensions: &MaterialExtensions) -> bool {
    let MaterialExtensions { transmission, diffuse, thin } = extensions;
    let factors = [
        transmission.as_ref().and_then(|clear| clear.factor),
        diffuse.as_ref().map(|diffuse| diffuse.factor),
        thin.as_ref().map(|thin| thin.factor.unwrap_or(1.0)),
    ];
    factors.into_iter().flatten().any(|factor| factor != 0.0)
}
