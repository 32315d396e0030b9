// A quick check that a plain mesh has not changed. Cache misses dominate a large scene's walk, so this
// reads as few objects as it can, and keeps its matrices side by side.

import * as THREE from 'three';
import type { MaterialInfo } from './material.js';
import type { SceneSync } from './scene-sync.js';
import type { Shape } from './shape.js';

const { prototype } = THREE.Object3D;

/** Matrices side by side in one array, each known by its offset. */
export class MatrixPool {
  numbers = new Float64Array(16);
  private end = 0;
  private readonly freeOffsets: number[] = [];

  put(matrix: readonly number[]): number {
    const offset = this.freeOffsets.pop() ?? (this.end += 16) - 16;
    if (this.end > this.numbers.length) {
      const full = this.numbers;
      this.numbers = new Float64Array(2 * full.length);
      this.numbers.set(full);
    }
    this.numbers.set(matrix, offset);
    return offset;
  }

  free(offset: number): void {
    this.freeOffsets.push(offset);
  }
}

/** Whether it has none of the settings that a snapshot does not record. */
export function isPlain(object: THREE.Object3D): boolean {
  return (
    object.visible &&
    object.frustumCulled &&
    !object.static &&
    object.renderOrder === 0 &&
    object.children.length === 0 &&
    object.onBeforeRender === prototype.onBeforeRender &&
    object.onAfterRender === prototype.onAfterRender
  );
}

export class Snapshot {
  readonly offset: number;
  private readonly elements: readonly number[];
  private readonly layers: number;
  private readonly revisions: number;

  constructor(
    private readonly object: THREE.Mesh | THREE.Line,
    private readonly shape: Shape,
    private readonly info: MaterialInfo,
    matrixPool: MatrixPool,
  ) {
    this.elements = object.matrixWorld.elements;
    this.offset = matrixPool.put(this.elements);
    this.layers = object.layers.mask;
    this.revisions = shape.revision + info.revision;
  }

  isCurrent({ stamp, clipping, matrixPool }: SceneSync): boolean {
    const { object, shape, info, elements, offset } = this;
    const { numbers } = matrixPool;
    for (let at = 0; at < 16; at++) if (elements[at] !== numbers[offset + at]) return false;
    return (
      object.matrixWorld.elements === elements &&
      object.geometry === shape.geometry &&
      object.material === info.material &&
      object.layers.mask === this.layers &&
      isPlain(object) &&
      shape.follow(stamp) + info.follow(stamp, clipping) === this.revisions
    );
  }
}
