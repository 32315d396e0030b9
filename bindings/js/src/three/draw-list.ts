// The objects that one pass is to draw, and the pruning of the scene graph down to them.

import * as THREE from 'three';
import { Instances } from './instances.js';
import type { SceneSync } from './scene-sync.js';
import type { Node } from './node.js';

const NO_LAYERS = new THREE.Layers();
NO_LAYERS.disableAll();

/** A child's mark: it is drawn as it is, or it must be looked into. */
const [KEEP, VISIT] = [1, 2];

let drawListCount = 0;

/** Each index once and in order, which is roughly the order of the occludees in memory. */
function union(lists: readonly Uint32Array[], limit: number): number[] {
  const isListed = new Uint8Array(limit);
  for (const list of lists) for (let at = 0; at < list.length; at++) isListed[list[at]] = 1;
  const indices = [];
  for (let index = 0; index < limit; index++) if (isListed[index]) indices.push(index);
  return indices;
}

export class DrawList {
  readonly nodes: Node[] = [];
  /** The instanced and batched meshes of which only some instances are drawn, with those in order. */
  readonly subsets = new Map<Instances, Uint32Array>();
  /** The number of occludees that were found. */
  readonly occludeeCount: number;
  private readonly id = drawListCount++;
  private readonly instanced: Instances[] = [];

  /** Lists the nodes that are always drawn, and the occludees with the indices in `lists`. */
  constructor(
    private readonly sync: SceneSync,
    lists: readonly Uint32Array[],
  ) {
    for (const node of sync.alwaysDrawn) this.choose(node);
    const { occludees } = sync.table;
    const indices = union(lists, occludees.length);
    this.occludeeCount = indices.length;
    for (const index of indices) {
      const occludee = occludees[index];
      if (!occludee) continue;
      const { owner } = occludee;
      this.choose(owner.node);
      if (owner instanceof Instances) owner.found.push(occludee.instance);
    }
    for (const owner of this.instanced) {
      const instances = Uint32Array.from(owner.found).sort();
      owner.found = [];
      if (
        instances.length < owner.occludeeCount &&
        owner.alwaysDrawnReason === null &&
        owner.isDivisible
      ) {
        this.subsets.set(owner, instances);
      }
    }
  }

  /**
   * Leaves in the scene graph only the chosen objects, their ancestors and `extra`, in their order.
   * Returns the function that restores it, which must run before any of the app's code does.
   */
  prune(extra: THREE.Object3D | null): () => void {
    for (const { parent, place, objects } of this.nodes) {
      if (!parent) continue;
      parent.marks[place] = objects.length === 0 ? KEEP : VISIT;
      for (let node = parent; node.parent && !node.parent.marks[node.place]; node = node.parent) {
        node.parent.marks[node.place] = VISIT;
      }
    }
    const savedChildren: { object: THREE.Object3D; children: THREE.Object3D[] }[] = [];
    const savedLayers: { object: THREE.Object3D; layers: THREE.Layers }[] = [];
    const visit = (node: Node): void => {
      const { object, marks, children, objects } = node;
      // On no layer, a hidden parent is not drawn and a LOD group does not choose its level twice.
      if (node.isLod || (node.drawable && node.listedBy !== this.id)) {
        savedLayers.push({ object, layers: object.layers });
        object.layers = NO_LAYERS;
      }

      const kept = [];
      for (let place = 0; place < marks.length; place++) {
        if (marks[place] === 0) continue;
        kept.push(objects[place]);
        if (marks[place] === VISIT) visit(children[place]);
        marks[place] = 0;
      }
      if (extra && !node.parent) kept.push(extra);
      savedChildren.push({ object, children: object.children });
      object.children = kept;
    };
    visit(this.sync.root);
    return () => {
      for (const { object, children } of savedChildren.splice(0)) object.children = children;
      for (const { object, layers } of savedLayers.splice(0)) object.layers = layers;
    };
  }

  private choose(node: Node): void {
    if (node.listedBy === this.id) return;
    node.listedBy = this.id;
    this.nodes.push(node);
    if (node.drawable instanceof Instances) this.instanced.push(node.drawable);
  }
}
