import { ENGINE } from './abi/generated/enums.js';
import * as abi from './abi/generated/functions.js';
import type { Engine } from './abi/generated/names.js';
import type { Camera } from './camera.js';
import type { Matrix, MatrixLike, Quaternion, QuaternionLike, Vec3, Vec3Like } from './values.js';

/** Carries a world from one engine's axes and unit to another's, so that it looks the same. */
export class Conversion {
  readonly #from: Engine;
  readonly #to: Engine;

  constructor(from: Engine, to: Engine) {
    this.#from = ENGINE.checked(from);
    this.#to = ENGINE.checked(to);
  }

  /** Whether carried triangles need two indices swapped to keep their fronts. */
  get reversesTriangles(): boolean {
    return abi.conversion_reverses_triangles(this.#from, this.#to);
  }

  /** A position. */
  point(point: Vec3Like): Vec3 {
    return abi.conversion_point(this.#from, this.#to, point);
  }

  /** A direction or a normal, at the same length. */
  direction(direction: Vec3Like): Vec3 {
    return abi.conversion_direction(this.#from, this.#to, direction);
  }

  /** An object's rotation. A camera's own axes may differ, so use {@link camera} for one. */
  rotation(rotation: QuaternionLike): Quaternion {
    return abi.conversion_rotation(this.#from, this.#to, rotation);
  }

  /** An object's transform, for a mesh whose points are carried too. */
  transform(transform: MatrixLike): Matrix {
    return abi.conversion_transform(this.#from, this.#to, transform);
  }

  /** A camera that sees the carried world as `camera` saw the original. */
  camera(camera: Camera): Camera {
    const carried = camera.clone();
    abi.conversion_camera(this.#from, this.#to, carried);
    return carried;
  }
}
