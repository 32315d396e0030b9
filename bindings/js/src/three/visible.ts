// Lists what a render kept, in three.js's terms.

import type * as THREE from 'three';
import { indexOf } from '../index.js';
import type { Frame } from '../index.js';
import { Instances } from './instances.js';
import type { SceneSync } from './scene-sync.js';

/** A mesh or line, or one instance of an InstancedMesh or BatchedMesh. */
export interface VisibleObject {
  readonly object: THREE.Object3D;
  /** Its `instanceId` or `batchId`, or `undefined` for all of the object. */
  readonly instance: number | undefined;
}

/** @internal */
export function listVisible(
  { table, alwaysDrawn }: SceneSync,
  frames: readonly Frame[],
): VisibleObject[] {
  const whole = new Set<THREE.Object3D>();
  for (const { object, drawable } of alwaysDrawn) {
    if (drawable && (drawable.alwaysDrawnReason !== null || !(drawable instanceof Instances)))
      whole.add(object);
  }
  const list = Array.from(whole, (object): VisibleObject => ({ object, instance: undefined }));
  for (const id of new Set(frames.flatMap((frame) => [...frame.visible()]))) {
    const occludee = table.occludees[indexOf(id)];
    if (occludee?.id !== id || whole.has(occludee.owner.object)) continue;
    list.push({
      object: occludee.owner.object,
      instance: occludee.owner instanceof Instances ? occludee.instance : undefined,
    });
  }
  return list;
}
