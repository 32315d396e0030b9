// Follows an InstancedMesh.

import * as THREE from 'three';
import { deforms } from './deformation.js';
import type { Template } from './drawable.js';
import { Instances } from './instances.js';
import { Packing } from './packing.js';
import { isReadable } from './shape.js';
import type { Attribute } from './shape.js';

/** Whether an attribute has a value for each vertex, or else one that can be moved with its instance. */
function canBePacked(attribute: Attribute): boolean {
  if ('data' in attribute) return !('meshPerAttribute' in attribute.data);
  return (
    !('meshPerAttribute' in attribute) ||
    (attribute.meshPerAttribute === 1 && isReadable(attribute))
  );
}

export class Instanced extends Instances {
  declare readonly object: THREE.InstancedMesh;
  private template: Template | null = null;
  private source: THREE.InstancedBufferAttribute | null = null;
  private version = -1;
  private count = 0;
  /** One for each depth of nested render calls: a mirror draws in the middle of another's pass. */
  private readonly packings: (Packing | undefined)[] = [];

  override get isDivisible(): boolean {
    const { geometry, instanceMatrix, instanceColor } = this.object;
    return (
      this.materialInfos.every((info) => info.perInstance) &&
      [
        instanceMatrix,
        instanceColor ?? instanceMatrix,
        ...Object.values(geometry.attributes),
      ].every(canBePacked)
    );
  }

  pack(instances: Uint32Array, depth: number): Packing {
    const packing = (this.packings[depth] ??= new Packing());
    packing.fill(this.object, instances);
    return packing;
  }

  override dispose(): void {
    super.dispose();
    for (const packing of this.packings) packing?.dispose();
  }

  protected override build(): void {
    const { object } = this;
    this.source = object.instanceMatrix;
    this.template =
      deforms(object) || !isReadable(this.source) ? this.markShapeless() : this.meshTemplate();
    this.count = -1;
    this.update(false);
  }

  protected override update(hasMoved: boolean): void {
    const { instanceMatrix } = this.object;
    const count = Math.min(this.object.count, instanceMatrix.count);
    const mayHaveMoved = instanceMatrix.version !== this.version;
    if (
      !this.template ||
      !(hasMoved || mayHaveMoved || count !== this.count || this.hasNewSphere())
    )
      return;
    this.version = instanceMatrix.version;
    this.count = count;
    this.place(count, () => this.template, instanceMatrix.array, mayHaveMoved, hasMoved);
  }

  protected override isOutdated(): boolean {
    const { instanceMatrix } = this.object;
    return (
      instanceMatrix !== this.source || (this.template !== null && !isReadable(instanceMatrix))
    );
  }

  protected override sphereAt(_index: number, target: THREE.Sphere): THREE.Sphere {
    return target.copy(this.shape.sphere);
  }
}
