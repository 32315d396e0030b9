//! An engine's world, and where its glTF exporter puts it.

use inview::Engine;

/// The library's `Conversion` keeps the forward direction, but each exporter turns the world its
/// own way.
#[derive(Clone, Copy)]
pub struct EngineSpace {
    /// For each of glTF's axes, the engine's axis that lies along it, and the sign of that.
    axes: [(usize, f64); 3],
    units_per_metre: f64,
}

impl EngineSpace {
    pub fn of(engine: Engine) -> Self {
        let axes = match engine {
            // UnityGLTF, glTFast and Babylon.js's loader all negate X.
            Engine::Unity | Engine::Babylon => [(0, -1.0), (1, 1.0), (2, 1.0)],
            // Unreal's glTF Exporter swaps Y and Z.
            Engine::Unreal => [(0, 1.0), (2, 1.0), (1, 1.0)],
            // With "+Y Up", which is the default.
            Engine::Blender => [(0, 1.0), (2, 1.0), (1, -1.0)],
            _ => [(0, 1.0), (1, 1.0), (2, 1.0)],
        };
        Self { axes, units_per_metre: engine.metres_per_unit().recip() }
    }

    pub fn length_to_gltf(self, length: f64) -> f64 {
        length / self.units_per_metre
    }

    /// For a position, or a direction whose length does not matter.
    pub fn point_to_gltf(self, point: [f64; 3]) -> [f64; 3] {
        self.axes.map(|(axis, sign)| self.length_to_gltf(sign * point[axis]))
    }

    pub fn length(self, metres: f64) -> f64 {
        metres * self.units_per_metre
    }

    pub fn point(self, in_gltf: [f64; 3]) -> [f64; 3] {
        self.direction(in_gltf).map(|coordinate| self.length(coordinate))
    }

    pub fn direction(self, in_gltf: [f64; 3]) -> [f64; 3] {
        let mut direction = [0.0; 3];
        for ((axis, sign), coordinate) in self.axes.into_iter().zip(in_gltf) {
            // Adding to zero takes the sign off a negative zero.
            direction[axis] += sign * coordinate;
        }
        direction
    }
}
