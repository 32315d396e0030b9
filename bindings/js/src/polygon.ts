import { answersFrom, byteFrom, call, wordFrom } from './abi/call.js';
import { Handle, pointerTo } from './abi/handle.js';
import {
  array,
  choice,
  flags,
  flattened,
  ray,
  requireKnown,
  vec2,
  vec3,
  words,
} from './abi/input.js';
import type { Pointer } from './abi/module.js';
import { Struct } from './abi/struct.js';
import type { Items, Ray, Vec2Like, Vec3, Vec3Like } from './values.js';

const FILL_RULES = ['evenOdd', 'nonZero'] as const;
const LOCATIONS = ['outside', 'inside', 'boundary'] as const;
const PLANAR_HIT = new Struct({ point: 3, distance: 'real', location: 'word' });

/** What a ring that crosses itself encloses. A pentagram's centre is outside by `evenOdd`, and inside by `nonZero`. */
export type FillRule = (typeof FILL_RULES)[number];
/** Where a point is, relative to a polygon. The answer is exact. */
export type Location = (typeof LOCATIONS)[number];

/** What a polygon has besides its first ring. */
export interface PolygonOptions<Point> {
  /** Rings that are cut out. */
  readonly holes?: readonly Items<Point>[];
  /** More rings that are filled. A point is inside when more filled rings than holes hold it. */
  readonly parts?: readonly Items<Point>[];
  /** `evenOdd` by default. */
  readonly rule?: FillRule;
}

/** Where a ray meets a planar polygon. */
export interface PlanarHit {
  readonly point: Vec3;
  /** From the ray's origin. */
  readonly distance: number;
  readonly location: Location;
}

const at = (polygon: Polygon): Pointer => pointerTo(polygon, 'polygon');
const planarAt = (polygon: PlanarPolygon): Pointer => pointerTo(polygon, 'planar_polygon');

/** All the rings' points, and the size of each. */
function rings(all: readonly Items<Vec2Like | Vec3Like>[], width: number): [Pointer, Pointer] {
  const numbers = all.map((ring) => Array.from(flattened(ring, width)));
  return [
    array(numbers.flat(), width)[0],
    words(
      numbers.map((ring) => ring.length / width),
      "a ring's size",
    )[0],
  ];
}

function create<Point extends Vec2Like>(
  kind: string,
  width: number,
  ring: Items<Point>,
  options: PolygonOptions<Point>,
): Pointer {
  requireKnown(options, ['holes', 'parts', 'rule']);
  const { holes = [], parts = [], rule = 'evenOdd' } = options;
  const all = [ring, ...parts, ...holes];
  const areHoles = flags(all.map((_, place) => place > parts.length));
  return wordFrom(
    `${kind}_new`,
    ...rings(all, width),
    areHoles,
    all.length,
    choice(FILL_RULES, rule),
  );
}

/** A region of the plane. A ring may run either way, be concave, cross itself, and repeat its first point. */
export class Polygon extends Handle {
  constructor(ring: Items<Vec2Like>, options?: PolygonOptions<Vec2Like>);
  /** @internal */
  constructor(made: () => Pointer);
  constructor(ring: Items<Vec2Like> | (() => Pointer), options: PolygonOptions<Vec2Like> = {}) {
    super('polygon', typeof ring === 'function' ? ring() : create('polygon', 2, ring, options));
  }

  /** From rings of which `rule` alone decides which are holes, as in an SVG path or a glyph. */
  static fromRings(all: readonly Items<Vec2Like>[], rule: FillRule): Polygon {
    return new Polygon(() =>
      wordFrom('polygon_from_rings', ...rings(all, 2), all.length, choice(FILL_RULES, rule)),
    );
  }

  /** What any of `members` holds, as with the features of a map: no member's hole cuts another. They must have the same rule. */
  static union(members: readonly Polygon[]): Polygon {
    return new Polygon(() => wordFrom('polygon_union', ...words(members.map(at), 'a polygon')));
  }

  /** Gives it an index, with which it gives the same answers in nearly constant time. */
  prepare(): this {
    call('polygon_prepare', at(this));
    return this;
  }

  /** Where a point is. */
  locate(point: Vec2Like): Location {
    return LOCATIONS[byteFrom('polygon_locate', at(this), vec2(point))];
  }

  /** Whether a point is inside or on the boundary. */
  contains(point: Vec2Like): boolean {
    return this.locate(point) !== 'outside';
  }

  /** Where each point is. */
  locateAll(points: Items<Vec2Like>): Location[] {
    const [pointer, count] = array(points, 2);
    return Array.from(
      answersFrom(Uint8Array, count, 'polygon_locate_all', at(this), pointer),
      (number) => LOCATIONS[number],
    );
  }
}

/** A polygon that lies in any plane in space, such as a trigger area or a panel. */
export class PlanarPolygon extends Handle {
  /** No ring may bend out of the first one's plane by more than 1/10,000 of its size. */
  constructor(ring: Items<Vec3Like>, options: PolygonOptions<Vec3Like> = {}) {
    super('planar_polygon', create('planar_polygon', 3, ring, options));
  }

  /** Where a point is, once moved straight onto the plane. It is outside if that moves it by more than `tolerance`. */
  locate(point: Vec3Like, tolerance: number): Location {
    return LOCATIONS[byteFrom('planar_polygon_locate', planarAt(this), vec3(point), tolerance)];
  }

  /** Where a ray meets it, from either side. */
  hit(along: Ray<Vec3Like>): PlanarHit | null {
    const hit = PLANAR_HIT.from('planar_polygon_hit', planarAt(this), ray(along));
    return hit.location === 0 ? null : { ...hit, location: LOCATIONS[hit.location] };
  }
}
