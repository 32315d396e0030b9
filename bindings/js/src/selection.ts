import { itemArray } from './abi/array.js';
import * as abi from './abi/generated/functions.js';
import type { Placement, Rule } from './abi/generated/names.js';
import { Handle } from './abi/handle.js';
import type { HandlePointer } from './abi/handle.js';
import { ALL_LAYERS, checkedIds, mask, requireKnown } from './abi/input.js';
import type { Camera } from './camera.js';
import type { Scene } from './scene.js';
import type { Items, ObjectId, Vec2Like, Vec3Like } from './values.js';
import { viewport } from './viewport.js';
import type { Viewport } from './viewport.js';

/** What a selection takes. */
export interface SelectionOptions {
  /** `touched` by default. */
  readonly rule?: Rule;
  /** Only objects on one of these layers. All by default. */
  readonly layers?: number;
}

/** What a camera shows within an outline drawn on the screen. It goes through walls. */
export class Selection extends Handle<'selection'> {
  private constructor(pointer: HandlePointer<'selection'>, options: SelectionOptions) {
    super('selection', pointer);
    requireKnown(options, ['rule', 'layers']);
    abi.selection_set_rule(this, options.rule ?? 'touched');
    abi.selection_set_layers(this, mask(options.layers ?? ALL_LAYERS));
  }

  /** The rectangle between two opposite corners, which are screen positions in any order. */
  static rectangle(
    camera: Camera,
    within: Viewport,
    first: Vec2Like,
    opposite: Vec2Like,
    options: SelectionOptions = {},
  ): Selection {
    return new Selection(
      abi.selection_rectangle(camera, viewport(within), first, opposite),
      options,
    );
  }

  /** What a line through screen positions encloses once closed, by the even-odd rule. */
  static lasso(
    camera: Camera,
    within: Viewport,
    positions: Items<Vec2Like>,
    options: SelectionOptions = {},
  ): Selection {
    return new Selection(
      abi.selection_lasso(camera, viewport(within), itemArray(positions, 2)),
      options,
    );
  }

  /** Where a point in the world is. */
  locate(point: Vec3Like): Placement {
    return abi.selection_locate(this, point);
  }

  /** The selected objects, by index. Proxies and disabled objects are never selected. */
  objects(scene: Scene): BigUint64Array {
    const expectedCount = scene.size;
    return abi.selection_objects(this, scene, expectedCount);
  }

  /** Those of `candidates` that are selected, in their order. To select only what shows, give a frame's visible list. */
  among(scene: Scene, candidates: Iterable<ObjectId>): BigUint64Array {
    const ids = checkedIds(candidates);
    return abi.selection_among(this, scene, ids, ids.length);
  }
}
