import * as abi from './abi/generated/functions.js';
import type { Engine, FovAxis, RayStart } from './abi/generated/names.js';
import { Handle } from './abi/handle.js';
import { invalid, joined } from './abi/input.js';
import { Fov, clipSpace } from './conventions.js';
import type { ClipSpaceLike } from './conventions.js';
import type {
  Matrix,
  MatrixLike,
  Plane,
  Quaternion,
  QuaternionLike,
  Ray,
  Vec2,
  Vec2Like,
  Vec3,
  Vec3Like,
} from './values.js';
import { viewport } from './viewport.js';
import type { Viewport } from './viewport.js';

/** From one number to another: a camera's near and far distances, or two edges of its picture. */
export type Range = readonly [number, number];

/** Where a point appears. */
export interface ScreenPoint {
  /** A screen position, which may be off the screen. */
  readonly position: Vec2;
  /** The distance from the eye along the camera's forward, in world units. */
  readonly depth: number;
  /** Whether it is inside the frustum and the clip planes. */
  readonly inView: boolean;
}

export function planeOf([a, b, c, distance]: readonly number[]): Plane {
  return { normal: [a, b, c], distance };
}

const checkedRange = (range: Range): Range => joined(2, range) as [number, number];

/**
 * A pose, a projection, optional clip planes, and the engine whose axes it is in. It never changes:
 * each method that adjusts it returns a new one. Unless said otherwise, a new camera is at the
 * origin and looks along -Z with +Y up.
 */
export class Camera extends Handle<'camera'> {
  private constructor() {
    super('camera', abi.camera_new());
  }

  /** The far distance may be `Infinity`. `aspect` is width over height. */
  static perspective(fov: Fov, aspect: number, range: Range): Camera {
    if (!(fov instanceof Fov)) throw invalid('expected a Fov, such as Fov.verticalDegrees(60)');
    return Camera.#made((camera) =>
      abi.camera_perspective(camera, fov.axis, fov.angle, aspect, ...checkedRange(range)),
    );
  }

  /** Sees a slab of the full `height`, in world units. */
  static orthographic(height: number, aspect: number, range: Range): Camera {
    return Camera.#made((camera) =>
      abi.camera_orthographic(camera, height, aspect, ...checkedRange(range)),
    );
  }

  /** As `glFrustum`: `x` and `y` are the picture's edges on the near plane. */
  static offAxis(x: Range, y: Range, range: Range): Camera {
    return Camera.#made((camera) =>
      abi.camera_off_axis(camera, ...checkedRange(x), ...checkedRange(y), ...checkedRange(range)),
    );
  }

  /** As `glOrtho`. */
  static orthographicOffAxis(x: Range, y: Range, range: Range): Camera {
    return Camera.#made((camera) =>
      abi.camera_orthographic_off_axis(
        camera,
        ...checkedRange(x),
        ...checkedRange(y),
        ...checkedRange(range),
      ),
    );
  }

  /** An engine's unturned camera. `fov` is degrees in Unity, Unreal, Godot and three.js, and otherwise radians. */
  static enginePerspective(engine: Engine, fov: number, aspect: number, range: Range): Camera {
    return Camera.#made((camera) =>
      abi.camera_engine_perspective(camera, engine, fov, aspect, ...checkedRange(range)),
    );
  }

  /** `size` is half the height in Unity and glTF, the width in Unreal, the longer side in Blender, and otherwise the height. */
  static engineOrthographic(engine: Engine, size: number, aspect: number, range: Range): Camera {
    return Camera.#made((camera) =>
      abi.camera_engine_orthographic(camera, engine, size, aspect, ...checkedRange(range)),
    );
  }

  /** From an engine's world-to-view matrix, and its projection, which may be off-axis, oblique or infinite. */
  static fromMatrices(
    engine: Engine,
    view: MatrixLike,
    projection: MatrixLike,
    clip: ClipSpaceLike,
  ): Camera {
    return Camera.#made((camera) =>
      abi.camera_from_matrices(camera, engine, view, projection, clipSpace(clip)),
    );
  }

  /** From an engine's projection alone, unturned at the origin. */
  static fromProjection(engine: Engine, projection: MatrixLike, clip: ClipSpaceLike): Camera {
    return Camera.#made((camera) =>
      abi.camera_from_projection(camera, engine, projection, clipSpace(clip)),
    );
  }

  /** From the product of a projection and a view. Prefer the two matrices: a float32 product blurs the far plane. */
  static fromViewProjection(engine: Engine, product: MatrixLike, clip: ClipSpaceLike): Camera {
    return Camera.#made((camera) =>
      abi.camera_from_view_projection(camera, engine, product, clipSpace(clip)),
    );
  }

  /** Where it is: in perspective, its centre of projection. */
  get eye(): Vec3 {
    return abi.camera_info(this).eye;
  }

  /** The unit direction in which depth is measured. */
  get forward(): Vec3 {
    return abi.camera_info(this).forward;
  }

  /** The picture's width over its height. */
  get aspect(): number {
    return abi.camera_info(this).aspect;
  }

  /** The engine whose axes it is in. */
  get engine(): Engine {
    return abi.camera_info(this).engine;
  }

  /** False for an orthographic camera. */
  get isPerspective(): boolean {
    return abi.camera_info(this).isPerspective;
  }

  /** Whether the picture is a mirror image, so that a renderer must invert its culling. */
  get isMirrored(): boolean {
    return abi.camera_info(this).isMirrored;
  }

  /** The quaternion of its node in its engine, without any mirroring. */
  get rotation(): Quaternion {
    return abi.camera_rotation(this);
  }

  /** In world space. */
  get clipPlanes(): Plane[] {
    return abi.camera_clip_planes(this).map(planeOf);
  }

  /** Its lens on one of `engine`'s cameras, unturned at the origin. */
  forEngine(engine: Engine): Camera {
    return this.#adjusted((copy) => abi.camera_for_engine(copy, engine));
  }

  /** At `eye`, and turned to `target`. */
  lookAt(eye: Vec3Like, target: Vec3Like, up: Vec3Like): Camera {
    return this.#adjusted((copy) => abi.camera_look_at(copy, eye, target, up));
  }

  /** As one of its engine's nodes with this world transform. Scale is ignored. */
  placed(transform: MatrixLike): Camera {
    return this.#adjusted((copy) => abi.camera_placed(copy, transform));
  }

  /** By its engine's position and quaternion. */
  posed(position: Vec3Like, rotation: QuaternionLike): Camera {
    return this.#adjusted((copy) => abi.camera_posed(copy, position, rotation));
  }

  /** Draws its reflection in a plane. Drop what is behind the glass with an oblique near plane or a clip plane. */
  mirrored(mirror: Plane<Vec3Like>): Camera {
    return this.#adjusted((copy) => abi.camera_mirrored(copy, mirror));
  }

  /** Shows only the part of the picture between two corners in normalized device coordinates. */
  cropped(min: Vec2Like, max: Vec2Like): Camera {
    return this.#adjusted((copy) => abi.camera_cropped(copy, min, max));
  }

  /** Magnified about the picture's centre. */
  zoomed(factor: number): Camera {
    return this.#adjusted((copy) => abi.camera_zoomed(copy, factor));
  }

  /** Slid right and up without turning, by shares of the picture's width and height. */
  shifted(shares: Vec2Like): Camera {
    return this.#adjusted((copy) => abi.camera_shifted(copy, shares));
  }

  /** The same, but both are shares of the side `axis`, as in Blender. */
  shiftedBySide(shares: Vec2Like, axis: FovAxis): Camera {
    return this.#adjusted((copy) => abi.camera_shifted_by_side(copy, shares, axis));
  }

  /** Every query ends at this distance. The projection matrix stays as it was. */
  withFar(distance: number): Camera {
    return this.#adjusted((copy) => abi.camera_with_far(copy, distance));
  }

  /** With a world-space plane that faces away from the eye as its near plane. Pose it first. */
  withObliqueNear(near: Plane<Vec3Like>): Camera {
    return this.#adjusted((copy) => abi.camera_with_oblique_near(copy, near));
  }

  /** Sees only what is inside every one of up to 8 world-space planes. */
  withClipPlanes(clipPlanes: readonly Plane<Vec3Like>[]): Camera {
    return this.#adjusted((copy) => abi.camera_with_clip_planes(copy, clipPlanes));
  }

  /** World to view space, as its engine has it. */
  viewMatrix(): Matrix {
    return abi.camera_view_matrix(this);
  }

  /** Its engine's view space to `clip`. */
  projectionMatrix(clip: ClipSpaceLike): Matrix {
    return abi.camera_projection_matrix(this, clipSpace(clip));
  }

  /** World space to `clip`. */
  viewProjectionMatrix(clip: ClipSpaceLike): Matrix {
    return abi.camera_view_projection_matrix(this, clipSpace(clip));
  }

  /** An object's own space to `clip`. It may be rounded to float32 however far both are from the origin. */
  modelViewProjectionMatrix(model: MatrixLike, clip: ClipSpaceLike): Matrix {
    return abi.camera_model_view_projection_matrix(this, model, clipSpace(clip));
  }

  /** Where a world point appears, or `null` if it is behind the eye. */
  worldToScreen(within: Viewport, point: Vec3Like): ScreenPoint | null {
    const { isAhead, ...found } = abi.camera_world_to_screen(this, viewport(within), point);
    return isAhead ? found : null;
  }

  /** The world point that appears at a screen position with this depth. */
  screenToWorld(within: Viewport, position: Vec2Like, depth: number): Vec3 {
    return abi.camera_screen_to_world(this, viewport(within), position, depth);
  }

  /** The ray through a screen position. */
  screenRay(within: Viewport, position: Vec2Like, start: RayStart = 'eye'): Ray {
    return abi.camera_screen_ray(this, start, viewport(within), position);
  }

  /** The ray through normalized device coordinates: -1 to 1, with Y up. */
  ndcRay(ndc: Vec2Like): Ray {
    return abi.camera_ndc_ray(this, ndc);
  }

  /** A camera that is the same. */
  clone(): Camera {
    return Camera.#made((camera) => abi.camera_copy(camera, this));
  }

  #adjusted(adjust: (copy: Camera) => void): Camera {
    const copy = this.clone();
    adjust(copy);
    return copy;
  }

  static #made(set: (camera: Camera) => void): Camera {
    const camera = new Camera();
    set(camera);
    return camera;
  }
}
