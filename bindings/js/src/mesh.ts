import { indexArray, itemArray } from './abi/array.js';
import * as abi from './abi/generated/functions.js';
import { Handle } from './abi/handle.js';
import { checkedUints, whole } from './abi/input.js';
import type { Bounds, Items, Vec3Like } from './values.js';

/** Triangles that any number of objects, in any number of scenes, share. */
export class Mesh extends Handle<'mesh'> {
  /**
   * Three of `triangles` index `positions` for each triangle; without them, the positions are taken
   * three by three. `partSizes` says how many indices each part, that is each material, has in turn.
   */
  constructor(
    positions: Items<Vec3Like>,
    triangles?: ArrayLike<number> | null,
    partSizes: ArrayLike<number> = [],
  ) {
    const points = itemArray(positions, 3);
    const indices = triangles ? indexArray(triangles) : null;
    super('mesh', abi.mesh_new(points, indices, checkedUints(partSizes, "a part's size")));
  }

  /** A mesh with a list of indices for each part. */
  static withParts(positions: Items<Vec3Like>, parts: readonly ArrayLike<number>[]): Mesh {
    const sizes = parts.map((part) => part.length);
    const all = new Uint32Array(sizes.reduce((sum, size) => sum + size, 0));
    let end = 0;
    for (const part of parts)
      for (let at = 0; at < part.length; at++) all[end++] = whole(part[at], 'an index');
    return new Mesh(positions, all, sizes);
  }

  /** The box that holds it, in its own space. */
  get bounds(): Bounds {
    return abi.mesh_bounds(this);
  }

  /** The number of triangles in all parts. */
  get triangleCount(): number {
    return abi.mesh_triangle_count(this);
  }

  /** The number of parts. */
  get partCount(): number {
    return abi.mesh_part_count(this);
  }

  /** Prepares it as an occluder now, which is the slow part of loading. Otherwise the first object that may occlude with it does. */
  prepareForOcclusion(): void {
    abi.mesh_prepare_for_occlusion(this);
  }

  /** Builds its ray BVH now. Otherwise the first ray to reach it does. */
  prepareForPicking(): void {
    abi.mesh_prepare_for_picking(this);
  }
}
