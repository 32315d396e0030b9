import { itemArray } from './abi/array.js';
import { tuples } from './abi/call.js';
import type { Tuple } from './abi/codecs.js';
import * as abi from './abi/generated/functions.js';
import type { Engine } from './abi/generated/names.js';
import { Handle } from './abi/handle.js';
import { joined } from './abi/input.js';
import { planeOf } from './camera.js';
import type { Camera } from './camera.js';
import type { Bounds, Items, Plane, Vec3, Vec3Like } from './values.js';

/** Splits `out` into items of `width` numbers. An item whose bit in `present` is clear is `null`. */
function presentItems<N extends number>(
  { out, present }: { out: number[]; present: number },
  width: N,
): (Tuple<N> | null)[] {
  return tuples(out, width).map((item, at) => ((present >> at) & 1 ? item : null));
}

/** The closed volume that a camera sees. A batch test answers 1 or 0 for each item. */
export class Frustum extends Handle<'frustum'> {
  private constructor() {
    super('frustum', abi.frustum_new());
  }

  /** What `camera` sees, less what its clip planes remove. */
  static fromCamera(camera: Camera): Frustum {
    const frustum = new Frustum();
    abi.frustum_from_camera(frustum, camera);
    return frustum;
  }

  /** The inside of up to 14 planes. The first six are its sides. */
  static fromPlanes(sides: readonly Plane<Vec3Like>[]): Frustum {
    const frustum = new Frustum();
    abi.frustum_from_planes(frustum, sides);
    return frustum;
  }

  /** Left, right, bottom, top, near and far, facing inward. An infinite camera has no far plane. */
  planes(): (Plane | null)[] {
    return presentItems(abi.frustum_planes(this), 4).map((plane) => plane && planeOf(plane));
  }

  /** The coefficients of the same, in an engine's own order and with its own sign. */
  enginePlanes(engine: Engine): (number[] | null)[] {
    return presentItems(abi.frustum_engine_planes(this, engine), 4);
  }

  /** The near corners and then the far ones, each as bottom left, top left, top right, bottom right. */
  corners(): (Vec3 | null)[] {
    return presentItems(abi.frustum_corners(this), 3);
  }

  /** Whether a point is inside or on the surface. */
  containsPoint(point: Vec3Like): boolean {
    return this.containsPoints([point])[0] === 1;
  }

  /** False only if a sphere is wholly outside. One just beyond an edge can pass. */
  mayTouchSphere(center: Vec3Like, radius: number): boolean {
    return this.mayTouchSpheres([...joined(3, center), radius])[0] === 1;
  }

  /** The same for a box. */
  mayTouchBox({ min, max }: Bounds<Vec3Like>): boolean {
    return this.mayTouchBoxes(joined(3, min, max))[0] === 1;
  }

  /** Whether a box shares a point with it. Exact, and slower. */
  touchesBox({ min, max }: Bounds<Vec3Like>): boolean {
    return abi.frustum_touches_boxes(this, itemArray(joined(3, min, max), 6))[0] === 1;
  }

  /** Whether a box is wholly inside. */
  containsBox({ min, max }: Bounds<Vec3Like>): boolean {
    return abi.frustum_contains_boxes(this, itemArray(joined(3, min, max), 6))[0] === 1;
  }

  /** {@link containsPoint} for each. */
  containsPoints(points: Items<Vec3Like>): Uint8Array {
    return abi.frustum_contains_points(this, itemArray(points, 3));
  }

  /** {@link mayTouchSphere} for each centre and radius, of 4 numbers. */
  mayTouchSpheres(spheres: Items<ArrayLike<number>>): Uint8Array {
    return abi.frustum_may_touch_spheres(this, itemArray(spheres, 4));
  }

  /** {@link mayTouchBox} for each least and greatest corner, of 6 numbers. */
  mayTouchBoxes(boxes: Items<ArrayLike<number>>): Uint8Array {
    return abi.frustum_may_touch_boxes(this, itemArray(boxes, 6));
  }
}
