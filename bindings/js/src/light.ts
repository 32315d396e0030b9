import { LIGHT_KIND } from './abi/generated/enums.js';
import type { InviewLight } from './abi/generated/structs.js';
import { ALL_LAYERS, mask, numbersOf, requireKnown } from './abi/input.js';
import type { Vec3Like } from './values.js';

/** A light that casts shadows, in world space. */
export type Light = {
  /** Only objects on one of these layers cast its shadows. All by default, whichever the view sees. */
  readonly layers?: number;
} & (
  | {
      readonly kind: 'directional';
      /** The way that its rays travel. */ readonly direction: Vec3Like;
    }
  | {
      readonly kind: 'point';
      readonly position: Vec3Like;
      /** `Infinity` by default. */ readonly range?: number;
    }
  | {
      readonly kind: 'spot';
      readonly position: Vec3Like;
      readonly direction: Vec3Like;
      /** From side to side: twice three.js's and glTF's angle. */
      readonly fullAngleDegrees: number;
      readonly range?: number;
    }
);

/** @internal */
export function light(given: Light): InviewLight {
  requireKnown(given, ['kind', 'layers', 'position', 'direction', 'range', 'fullAngleDegrees']);
  // What a kind needs is checked here, since a field left undefined would get C's default.
  return {
    ...given,
    kind: LIGHT_KIND.checked(given.kind),
    layers: mask(given.layers ?? ALL_LAYERS),
    position: given.kind === 'directional' ? undefined : numbersOf(given.position, 3),
    direction: given.kind === 'point' ? undefined : numbersOf(given.direction, 3),
  };
}
