import * as abi from './abi/generated/functions.js';
import type { Bounds, Vec3Like } from './values.js';

/** The box that reaches `halfSize` each way from `center`, rounded outward. */
export function boundsFromCenter(center: Vec3Like, halfSize: Vec3Like): Bounds {
  return abi.bounds_from_center(center, halfSize);
}
