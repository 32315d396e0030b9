//! Morphing and skinning, which put a mesh's vertices where the file draws them.

use glam::{DAffine3, DMat4, DVec3, Mat4, Vec3};

use crate::Result;
use crate::data::{Data, Vertices};
use crate::error::{Within, invalid};
use crate::hierarchy::World;
use crate::json::schema::{Primitive, Skin};

/// A skin's joints, as the nodes pose them.
pub(crate) struct Joints {
    /// Posed vertices are stored relative to this, so that they keep their precision far from the
    /// world's origin.
    pub origin: DVec3,
    /// From the mesh's space to the world, less `origin`.
    matrices: Vec<DAffine3>,
}

impl Joints {
    pub fn new(data: &Data, skin: &Skin, world: &World) -> Result<Self> {
        let inverse_binds =
            skin.inverse_bind_matrices.map(|accessor| data.elements::<16>(accessor));
        let inverse_binds = inverse_binds.transpose().within("inverseBindMatrices")?;
        if inverse_binds.as_ref().is_some_and(|all| all.count < skin.joints.len()) {
            return Err(invalid("it has fewer inverseBindMatrices than joints"));
        }
        let mut matrices = Vec::with_capacity(skin.joints.len());
        let mut origin = None;
        for (index, &joint) in skin.joints.iter().enumerate() {
            data.document.nodes.at(joint).within("joints")?;
            let mut matrix = DMat4::from_cols_array_2d(&world.of(joint.get())?.to_columns());
            let at = matrix.w_axis.truncate();
            matrix.w_axis = (at - *origin.get_or_insert(at)).extend(1.0);
            if let Some(inverse_binds) = &inverse_binds {
                matrix *= Mat4::from_cols_array(&inverse_binds.get(index)?).as_dmat4();
            }
            matrices.push(DAffine3::from_mat4(matrix));
        }
        Ok(Self { origin: origin.ok_or_else(|| invalid("it has no joints"))?, matrices })
    }

    fn transform(&self, position: DVec3, joint: f32) -> Result<DVec3> {
        let matrix =
            self.matrices.get(joint as usize).filter(|_| joint >= 0.0).ok_or_else(|| {
                invalid(format_args!(
                    "joint {joint} is out of range: the skin has {}",
                    self.matrices.len()
                ))
            })?;
        Ok(matrix.transform_point3(position))
    }
}

pub(crate) struct Pose<'a> {
    /// One for each morph target, or none if all are zero.
    pub weights: &'a [f32],
    pub joints: Option<&'a Joints>,
}

impl Pose<'_> {
    /// Poses `positions`. `used` gives each one's index among the primitive's `count` vertices.
    pub fn apply(
        &self,
        positions: &mut [[f32; 3]],
        used: &[u32],
        vertices: &Vertices,
        count: usize,
    ) -> Result<()> {
        if self.weights.is_empty() && self.joints.is_none() {
            return Ok(());
        }
        self.morph(positions, used, vertices, count)?;
        if let Some(joints) = self.joints {
            skin(positions, used, vertices, count, joints)?;
        }
        if positions.as_flattened().iter().any(|value| !value.is_finite()) {
            return Err(invalid("a vertex is not finite once it is posed"));
        }
        Ok(())
    }

    fn morph(
        &self,
        positions: &mut [[f32; 3]],
        used: &[u32],
        vertices: &Vertices,
        count: usize,
    ) -> Result<()> {
        let targets = &vertices.primitive.targets;
        if targets.is_empty() {
            return Ok(());
        }
        if !self.weights.is_empty() && self.weights.len() != targets.len() {
            let (weights, targets) = (self.weights.len(), targets.len());
            return Err(invalid(format_args!(
                "it has {targets} morph targets, but is given {weights} weights"
            )));
        }
        for (target, weight) in active_targets(self.weights) {
            let Some(accessor) = targets[target].position else { continue };
            let moved = vertices.data.elements::<3>(accessor).and_then(|offsets| {
                let offsets = offsets.require_count(count)?;
                for (position, &vertex) in positions.iter_mut().zip(used) {
                    let offset = Vec3::from(offsets.get(vertex as usize)?);
                    *position = (Vec3::from(*position) + weight * offset).into();
                }
                Ok(())
            });
            moved.within_entry("targets", target)?;
        }
        Ok(())
    }
}

fn skin(
    positions: &mut [[f32; 3]],
    used: &[u32],
    vertices: &Vertices,
    count: usize,
    joints: &Joints,
) -> Result<()> {
    let attribute =
        |name: String| vertices.attribute::<4>(&name)?.require_count(count).within(name);
    let sets = influence_sets(vertices.primitive)
        .map(|set| Ok((attribute(format!("JOINTS_{set}"))?, attribute(format!("WEIGHTS_{set}"))?)))
        .collect::<Result<Vec<_>>>()?;
    let Some((first_joints, _)) = sets.first() else {
        return Err(invalid("its node has a skin, but it has no JOINTS_0"));
    };
    for (position, vertex) in positions.iter_mut().zip(used.iter().map(|&vertex| vertex as usize)) {
        let rest = Vec3::from(*position).as_dvec3();
        let (mut sum, mut total) = (DVec3::ZERO, 0.0);
        for (indices, weights) in &sets {
            for (joint, weight) in indices.get(vertex)?.into_iter().zip(weights.get(vertex)?) {
                if weight < 0.0 {
                    return Err(invalid(format_args!(
                        "vertex {vertex} has a negative joint weight"
                    )));
                }
                if weight > 0.0 {
                    sum += joints.transform(rest, joint)? * f64::from(weight);
                    total += f64::from(weight);
                }
            }
        }
        // Weights should add up to 1. Those that are all zero leave the vertex to its first joint.
        let posed = if total > 0.0 {
            sum / total
        } else {
            joints.transform(rest, first_joints.get(vertex)?[0])?
        };
        *position = posed.as_vec3().into();
    }
    Ok(())
}

/// The morph targets that move anything, with their weights.
pub(crate) fn active_targets(weights: &[f32]) -> impl Iterator<Item = (usize, f32)> {
    weights.iter().copied().enumerate().filter(|&(_, weight)| weight != 0.0)
}

/// Each `n` for which the primitive has `JOINTS_n`.
pub(crate) fn influence_sets(primitive: &Primitive) -> impl Iterator<Item = usize> {
    (0..).take_while(|set| primitive.attributes.contains_key(format!("JOINTS_{set}").as_str()))
}
