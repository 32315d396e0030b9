import * as abi from './abi/generated/functions.js';
import type { KeptReason, NonOccluderReason, VerdictKind } from './abi/generated/names.js';
import type { Handle } from './abi/handle.js';
import { cameraPlaneOf } from './conventions.js';
import type { CameraPlane } from './conventions.js';
import { light } from './light.js';
import type { Light } from './light.js';
import type { Scene } from './scene.js';
import type { Bounds, ObjectId, Vec3Like } from './values.js';

/** An object in front of a kept one that was not used as an occluder. */
export interface NonOccluder {
  readonly object: ObjectId;
  readonly reason: NonOccluderReason;
}

/** Why a frame has an object, or has not. */
export interface Verdict {
  readonly kind: VerdictKind;
  /** The whole verdict in English. */
  readonly text: string;
  /** For `outside`, the plane that it is wholly outside. */
  readonly plane: CameraPlane | null;
  /** For `hiddenBy`, those that cover it, roughly nearest first. None if it passes by a corner of the frustum. */
  readonly objects: ObjectId[];
  /** For `visible`, why it was kept. */
  readonly keptReason: KeptReason;
  /** For the kept reason `behindUnused`, what stands in front. */
  readonly unused: NonOccluder[];
}

/** The work that a frame took, summed over its eyes. It may differ between releases. */
export interface Counters {
  /** The groups of boxes that were tested against the camera's planes. */
  readonly nodesOpened: number;
  /** The tests of a box against the occlusion buffer. */
  readonly boxesTested: number;
  /** The objects that were chosen as occluders. */
  readonly occluders: number;
  /** The polygons that were drawn into the occlusion buffer. */
  readonly polygonsDrawn: number;
}

/** What a view saw. It can be asked until that view culls again; the lists that it gives are yours to keep. */
export class Frame {
  readonly #view: () => Handle<'view'>;
  readonly #size: readonly [number, number];

  /** @internal */
  constructor(view: () => Handle<'view'>, size: readonly [number, number]) {
    this.#view = view;
    this.#size = size;
  }

  /** The objects to draw, each once, in no promised order. */
  visible(): BigUint64Array {
    return abi.view_visible(this.#view());
  }

  /** The `indexOf` each of {@link visible}, which is quicker to loop over. */
  visibleIndices(): Uint32Array {
    // An id's index is its low half, which comes first.
    const halves = new Uint32Array(this.visible().buffer);
    const indices = new Uint32Array(halves.length / 2);
    for (let at = 0; at < indices.length; at++) indices[at] = halves[2 * at];
    return indices;
  }

  /** Those that the view's previous frame did not have. */
  entered(): BigUint64Array {
    return abi.view_entered(this.#view());
  }

  /** Those that its previous frame had and this one has not, removed ones included. */
  left(): BigUint64Array {
    return abi.view_left(this.#view());
  }

  /** Whether `target` is in {@link visible}, in constant time. */
  isVisible(target: ObjectId): boolean {
    return abi.view_is_visible(this.#view(), target);
  }

  /** Whether any of a box in world space may show. `false` is certain. Layers and limits play no part. */
  seesBox(box: Bounds<Vec3Like>): boolean {
    return abi.view_sees_box(this.#view(), box);
  }

  /** The same for a sphere. */
  seesSphere(center: Vec3Like, radius: number): boolean {
    return abi.view_sees_sphere(this.#view(), center, radius);
  }

  /** The work that it took. */
  counters(): Counters {
    return abi.view_counters(this.#view());
  }

  /**
   * For each pixel, from the top left in rows, a depth along the view behind which everything is
   * hidden, or `Infinity`. It is the left eye's in a stereo pair. For debugging: it is slow.
   */
  occlusionImage(): { width: number; height: number; depths: Float32Array } {
    const [width, height] = this.#size;
    return { width, height, depths: abi.view_occlusion_image(this.#view(), width * height) };
  }

  /** The objects that may throw a sharp shadow from `source` on something visible. `scene` must be as it was when culled. */
  shadowCasters(scene: Scene, source: Light): BigUint64Array {
    const expectedCount = scene.size;
    return abi.view_shadow_casters(this.#view(), scene, light(source), expectedCount);
  }

  /** Explains an object's verdict. `scene` must be as it was when culled. For debugging: it is slow. */
  why(scene: Scene, target: ObjectId): Verdict {
    const text = abi.view_why_text(this.#view(), scene, target);
    const { verdict: kind, side, items } = abi.view_why(this.#view(), scene, target);
    const plane = kind === 'outside' ? cameraPlaneOf(side) : null;
    const kept = kind === 'visible' ? abi.view_why_kept(this.#view(), scene, target) : null;
    const [keptReason, unused] = [kept?.reason ?? 'none', kept?.items ?? []];
    return { kind, text, plane, objects: [...items], keptReason, unused };
  }
}
