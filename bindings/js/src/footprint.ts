import { itemArray } from './abi/array.js';
import type { NumberArray } from './abi/array.js';
import { EDGE_SOURCE, SIDE } from './abi/generated/enums.js';
import * as abi from './abi/generated/functions.js';
import type { EdgeSource as OtherEdgeSource, Side } from './abi/generated/names.js';
import type { InviewGround } from './abi/generated/structs.js';
import { Handle } from './abi/handle.js';
import { joined, requireKnown, whole } from './abi/input.js';
import type { Camera } from './camera.js';
import { cameraPlaneOf } from './conventions.js';
import type { CameraPlane } from './conventions.js';
import type { Bounds, Items, Plane, Vec2, Vec2Like, Vec3, Vec3Like } from './values.js';

/** Where to look for a camera's footprint. Ground coordinates are (x, z) where Y is up, and (x, y) where Z is. */
export interface Ground {
  /** A height along the up of the camera's engine, or the lower and upper heights of a slab. 0 by default. */
  readonly height?: number | readonly [number, number];
  /** Measures the heights from this plane, along its normal. */
  readonly plane?: Plane<Vec3Like>;
  /** Cuts the footprint to these ground coordinates. */
  readonly map?: Bounds<Vec2Like>;
  /** Ignores what is deeper in the view than this. */
  readonly maxDistance?: number;
  /** Moves every edge outward by this, or inward if it is negative, before the map cuts them. */
  readonly margin?: number;
}

/** What an edge of a footprint is the trace of: one of the camera's planes, a slab's silhouette, the map or the margin. */
export type EdgeSource = CameraPlane | OtherEdgeSource;

/** Positions in a batch: in ground coordinates with 2 dimensions, or in world space with 3, whose height is ignored. */
export type Spots = Items<Vec2Like | Vec3Like>;

function ground(given: Ground): InviewGround {
  requireKnown(given, ['height', 'plane', 'map', 'maxDistance', 'margin']);
  const { height = 0, plane, map } = given;
  const [low, high] = typeof height === 'number' ? [height, height] : joined(2, height);
  return {
    ...given,
    low,
    high,
    map: map && joined(2, map.min, map.max),
    hasPlane: Boolean(plane),
    hasMap: Boolean(map),
  };
}

function spotArray(positions: Spots, dimensions: number): NumberArray {
  return itemArray(positions, whole(dimensions, 'dimensions', 2, 3));
}

/** C wants the centres and radii of discs in the same precision, so both go as float64. */
function discArray(centers: Spots, dimensions: number): NumberArray {
  return { ...spotArray(centers, dimensions), scalar: 'f64' };
}

function radiusArray(radii: ArrayLike<number>): NumberArray {
  return itemArray(Float64Array.from(radii), 1);
}

/** The closed convex polygon that a camera sees of the ground. It may be empty, a point or a segment. */
export class Footprint extends Handle<'footprint'> {
  /** An infinite camera that sees the horizon needs a `maxDistance` or a `map`. */
  constructor(camera: Camera, on: Ground = {}) {
    super('footprint', abi.footprint_new(camera, ground(on)));
  }

  /** The vertices in world space, on a slab's lower face. Their cross products point up. */
  get polygon(): Vec3[] {
    return abi.footprint_polygon(this);
  }

  /** The same vertices in ground coordinates. */
  get outline(): Vec2[] {
    return abi.footprint_outline(this);
  }

  /** For each vertex, where the edge from it to the next came from. */
  get edges(): EdgeSource[] {
    const sourceOf = (number: number) => EDGE_SOURCE.find(number) ?? cameraPlaneOf(number);
    return Array.from(abi.footprint_edges(this), sourceOf);
  }

  /** In square world units. */
  get area(): number {
    return abi.footprint_area(this);
  }

  /** The least and the greatest ground coordinates, or `null` if it is empty. */
  get bounds(): Bounds<Vec2> | null {
    const found = abi.footprint_bounds(this);
    return found && { min: [found[0], found[1]], max: [found[2], found[3]] };
  }

  /** Makes it what the constructor would give now. */
  update(camera: Camera, on: Ground = {}): void {
    abi.footprint_update(this, camera, ground(on));
  }

  /** The world point where the edges from two sides meet, if they do. */
  corner(first: Side, second: Side): Vec3 | null {
    return abi.footprint_corner(this, SIDE.numberOf(first), SIDE.numberOf(second));
  }

  /** The outline in a minimap's pixels, cut to fit. `first` is the ground at its (0, 0), and `opposite` that at `size`. */
  onMinimap(first: Vec2Like, opposite: Vec2Like, size: Vec2Like): Vec2[] {
    return abi.footprint_on_minimap(this, first, opposite, size);
  }

  /** The ground coordinates under a world point. */
  toGround(point: Vec3Like): Vec2 {
    return abi.footprint_to_ground(this, point);
  }

  /** The world point at these ground coordinates, on the polygon's plane. */
  toWorld(position: Vec2Like): Vec3 {
    return abi.footprint_to_world(this, position);
  }

  /** The distance along the ground from these ground coordinates: 0 inside, and `Infinity` if it is empty. */
  distanceTo(position: Vec2Like): number {
    return abi.footprint_distance_to(this, position);
  }

  /** Whether these ground coordinates are inside or on the outline. */
  contains(position: Vec2Like): boolean {
    return this.containsPoints([position], 2)[0] === 1;
  }

  /** 1 for each position that is inside or on the outline, and otherwise 0. */
  containsPoints(positions: Spots, dimensions: 2 | 3): Uint8Array {
    return abi.footprint_contains_points(this, spotArray(positions, dimensions), dimensions);
  }

  /** The same for any part of each disc. */
  touchesDiscs(centers: Spots, dimensions: 2 | 3, radii: ArrayLike<number>): Uint8Array {
    return abi.footprint_touches_discs(
      this,
      discArray(centers, dimensions),
      dimensions,
      radiusArray(radii),
    );
  }

  /** The column and row of each grid cell that it overlaps. Cell (0, 0) reaches from `origin` to `origin + cellSize`. */
  cells(origin: Vec2Like, cellSize: Vec2Like): Vec2[] {
    return abi.footprint_cells(this, origin, cellSize);
  }

  /** The same cells as a run for each row, from column `start` to just before `end`. */
  cellRows(origin: Vec2Like, cellSize: Vec2Like): { row: number; start: number; end: number }[] {
    const rows = abi.footprint_cell_rows(this, origin, cellSize);
    return rows.map(([row, start, end]) => ({ row, start, end }));
  }
}

/** Remembers which of an array of positions are in a footprint, and reports the changes by index. */
export class Tracker extends Handle<'tracker'> {
  /** An item enters when it touches the footprint, and leaves when it is more than `hysteresis` away. */
  constructor(hysteresis = 0) {
    super('tracker', abi.tracker_new(hysteresis));
  }

  /** Tests this frame's positions. The array may grow or shrink: an item that was inside and is gone has left. */
  update(footprint: Footprint, positions: Spots, dimensions: 2 | 3): void {
    abi.tracker_update(this, footprint, spotArray(positions, dimensions), dimensions);
  }

  /** The same for discs. */
  updateDiscs(
    footprint: Footprint,
    centers: Spots,
    dimensions: 2 | 3,
    radii: ArrayLike<number>,
  ): void {
    abi.tracker_update_discs(
      this,
      footprint,
      discArray(centers, dimensions),
      dimensions,
      radiusArray(radii),
    );
  }

  /** 1 for each item of the last update that counts as inside, and otherwise 0. */
  inside(): Uint8Array {
    return abi.tracker_inside(this);
  }

  /** The items that came inside in the last update, in order. */
  entered(): Uint32Array {
    return abi.tracker_entered(this);
  }

  /** The items that went outside in the last update, in order. */
  left(): Uint32Array {
    return abi.tracker_left(this);
  }
}
