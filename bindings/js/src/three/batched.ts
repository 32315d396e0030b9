// Follows a BatchedMesh, and draws some of its instances. All use of its private fields is here.

import * as THREE from 'three';
import type { Template } from './drawable.js';
import { Instances } from './instances.js';
import { replace } from './replace.js';

interface InstanceInfo {
  readonly visible: boolean;
  readonly active: boolean;
  readonly geometryIndex: number;
}

interface Internals {
  _instanceInfo: InstanceInfo[];
  _visibilityChanged: boolean;
  _matricesTexture: { version: number; image: { data: Float32Array } } | null;
}

type Callback = THREE.Object3D['onBeforeRender'];

const UNDRAWN: InstanceInfo = { visible: false, active: true, geometryIndex: 0 };
/** The callbacks that {@link drawOnly} has put on batches. */
const ownCallbacks = new WeakSet<Callback>();

function internalsOf(batch: THREE.BatchedMesh): Internals {
  return batch as unknown as Internals;
}

function isStandard(callback: Callback): boolean {
  return callback === THREE.BatchedMesh.prototype.onBeforeRender || ownCallbacks.has(callback);
}

export class Batched extends Instances {
  declare readonly object: THREE.BatchedMesh;
  override readonly isDivisible = true;
  /** By geometry id. */
  private templates: (Template | null | undefined)[] = [];
  private texture: Internals['_matricesTexture'] = null;
  private version = -1;

  rangeAt(index: number): { start: number; count: number } {
    return (
      this.object.getGeometryRangeAt(this.object.getGeometryIdAt(index)) ?? { start: 0, count: 0 }
    );
  }

  protected override build(): void {
    this.templates = [];
    this.texture = internalsOf(this.object)._matricesTexture;
    this.update(false);
  }

  protected override update(hasMoved: boolean): void {
    if (!this.texture) return;
    const infos = internalsOf(this.object)._instanceInfo;
    const templateAt = (index: number): Template | null => {
      const { visible, active, geometryIndex } = infos[index];
      if (!visible || !active) return null;
      return (this.templates[geometryIndex] ??= this.meshTemplate([this.rangeAt(index)]));
    };
    const { version, image } = this.texture;
    this.place(infos.length, templateAt, image.data, version !== this.version, hasMoved);
    this.version = version;
  }

  protected override isOutdated(): boolean {
    return internalsOf(this.object)._matricesTexture !== this.texture;
  }

  protected override hasCallbacks(): boolean {
    const { onBeforeRender, onAfterRender } = this.object;
    return !isStandard(onBeforeRender) || onAfterRender !== THREE.Object3D.prototype.onAfterRender;
  }

  protected override sphereAt(index: number, target: THREE.Sphere): THREE.Sphere {
    return this.object.getBoundingSphereAt(this.object.getGeometryIdAt(index), target) ?? target;
  }
}

/**
 * Makes `batch` list only `instances` whenever `applies` to the renderer that asks. Returns the
 * function that undoes this.
 */
export function drawOnly(
  batch: THREE.BatchedMesh,
  instances: Uint32Array,
  applies: (renderer: THREE.WebGLRenderer) => boolean,
): () => void {
  const internals = internalsOf(batch);
  const listInstances = batch.onBeforeRender;
  const callback: Callback = (...args) => {
    const all = internals._instanceInfo;
    // Older releases of three.js list shadows through here too, with no scene.
    if (applies(args[0]) && (args[1] as THREE.Scene | null) !== null) {
      const some = new Array<InstanceInfo>(all.length).fill(UNDRAWN);
      for (const index of instances) some[index] = all[index];
      internals._instanceInfo = some;
    }
    internals._visibilityChanged = true;
    try {
      listInstances.apply(batch, args);
    } finally {
      internals._instanceInfo = all;
      // Otherwise the batch would keep this list for the next camera.
      internals._visibilityChanged = true;
    }
  };
  if (isStandard(listInstances)) ownCallbacks.add(callback);
  return replace(batch, 'onBeforeRender', callback);
}
