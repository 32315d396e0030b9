//! Where a camera is and which way it is turned.

use glam::{DMat3, DQuat, DVec3};

use super::{Camera, Handedness, impossible};
use crate::error::require_finite;
use crate::geometry::{direction, quaternion, vector};
use crate::{Plane, Real, Result, Transform};

/// Below this sine between up and the view, rounding would decide the roll.
const LEAST_UP_SINE: f64 = 1e-12;

impl Camera {
    /// Moves the camera to `eye` and turns it to `target`.
    pub fn look_at<T: Real>(
        self,
        eye: impl Into<[T; 3]>,
        target: impl Into<[T; 3]>,
        up: impl Into<[T; 3]>,
    ) -> Result<Self> {
        let eye = vector(eye);
        self.aimed(eye, eye - vector(target), vector(up))
    }

    /// Places the camera as one of its engine's nodes with this world transform. Scale is ignored.
    pub fn placed(self, transform: &Transform) -> Result<Self> {
        let axes = transform.0.matrix3 * self.engine.camera_axes();
        if axes.z_axis.cross(axes.y_axis) == DVec3::ZERO {
            return Err(impossible("the camera's transform is singular: it has a scale of zero"));
        }
        self.aimed(transform.0.translation, axes.z_axis, axes.y_axis)
    }

    /// Places the camera by its engine's position and quaternion (x, y, z, w).
    pub fn posed<T: Real>(
        self,
        position: impl Into<[T; 3]>,
        rotation: impl Into<[T; 4]>,
    ) -> Result<Self> {
        let axes = DMat3::from_quat(quaternion(rotation)?) * self.engine.camera_axes();
        self.aimed(vector(position), axes.z_axis, axes.y_axis)
    }

    fn aimed(self, position: DVec3, back: DVec3, up: DVec3) -> Result<Self> {
        let pose = [position, back, up].map(<[f64; 3]>::from);
        require_finite("a camera's pose", pose.as_flattened())?;
        let back = direction("", back).map_err(|_| impossible("the eye is at the target"))?;
        let across = direction("a camera's up", up)?.cross(back);
        if across.length() < LEAST_UP_SINE {
            return Err(impossible("up is along the view; give another up direction"));
        }
        let up = back.cross(across).normalize();
        let right = match self.engine.handedness() {
            Handedness::Right => up.cross(back),
            Handedness::Left => back.cross(up),
        };
        Ok(Self { position, to_view: DMat3::from_cols(right, up, back).transpose(), ..self })
    }

    /// The camera that draws this one's reflection in `mirror`. Follow it with
    /// [`Self::with_oblique_near`] or [`Self::with_clip_planes`] to drop what is behind the glass.
    ///
    /// A face's front is still the side that faces the eye, as in a renderer that inverts its
    /// culling for the reflection.
    #[must_use]
    pub fn mirrored(self, mirror: &Plane) -> Self {
        let normal = mirror.normal;
        let [x, y, z] = DVec3::AXES.map(|axis| axis.reflect(normal));
        let position = self.position - normal * (2.0 * mirror.signed_distance(self.position));
        Self { position, to_view: self.to_view * DMat3::from_cols(x, y, z), ..self }
    }

    /// Whether the picture is a mirror image of the engine's world, so that a renderer must
    /// invert its culling.
    pub fn is_mirrored(&self) -> bool {
        let optics = self.optics();
        let turn = optics.x.truncate().cross(optics.y.truncate()).dot(optics.forward);
        (turn < 0.0) != (self.engine.handedness() == Handedness::Right)
    }

    /// Where the camera is: in perspective, its centre of projection.
    pub fn eye(&self) -> [f64; 3] {
        (self.position + self.to_view.inverse() * self.lens.apex.unwrap_or_default()).into()
    }

    /// The unit direction in which depth is measured.
    pub fn forward(&self) -> [f64; 3] {
        self.optics().forward.into()
    }

    /// The quaternion (x, y, z, w) of the camera's node in its engine, without any mirroring.
    pub fn rotation(&self) -> Result<[f64; 4]> {
        let axes = self.to_view.inverse();
        let square = self.aimed(self.position, axes.z_axis, axes.y_axis)?;
        Ok(DQuat::from_mat3(&(self.engine.camera_axes() * square.to_view).transpose()).into())
    }
}
