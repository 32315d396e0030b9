// Keeps the library's scene in step with a three.js scene.

import type * as THREE from 'three';
import { ObjectTable } from './object-table.js';
import { MaterialInfo } from './material.js';
import type { Clipping } from './material.js';
import { Node } from './node.js';
import { Shape } from './shape.js';
import { MatrixPool } from './snapshot.js';

export class SceneSync {
  readonly table = new ObjectTable();
  readonly nodes = new Map<THREE.Object3D, Node>();
  /** The shown nodes that are handed to the renderer whatever a cull finds. */
  readonly alwaysDrawn = new Set<Node>();
  readonly matrixPool = new MatrixPool();
  readonly root: Node;
  /** Goes up with each walk of the graph, so that shared things are read once in it. */
  stamp = 0;
  clipping: Clipping = { global: false, local: false };
  /** The camera that LOD groups choose their levels for, during a walk. */
  camera: THREE.Camera | null = null;
  private readonly shapes = new WeakMap<THREE.BufferGeometry, Shape>();
  /** Each is stored as a list of one, so that objects with a single material allocate no list. */
  private readonly materialInfos = new WeakMap<THREE.Material, readonly MaterialInfo[]>();

  constructor(scene: THREE.Scene) {
    this.root = new Node(scene, null, this);
  }

  /** Takes in every change to what is not static. World matrices must be up to date. */
  follow(renderer: THREE.WebGLRenderer, camera: THREE.Camera | null): void {
    const [global, local] = [renderer.clippingPlanes.length > 0, renderer.localClippingEnabled];
    const includeStatic = global !== this.clipping.global || local !== this.clipping.local;
    this.clipping = { global, local };
    this.stamp++;
    this.camera = camera;
    this.root.follow(false, includeStatic);
    this.camera = null;
    this.table.flush();
  }

  /**
   * Reads the static nodes among `nodes`, which the walk skipped, so that a stale one hides nothing.
   * Returns whether any had changed.
   */
  recheck(nodes: readonly Node[]): boolean {
    const { revision } = this.table;
    for (const node of nodes) {
      if (!node.isAsleep) continue;
      const before = this.table.revision;
      // If static ancestors have been made invisible, start at the topmost, which hides all below it.
      let top = node;
      for (let above: Node | null = node; above?.isAsleep; above = above.parent) {
        if (!above.object.visible) top = above;
      }
      if (top.object.visible) node.drawable?.follow(node.isLate);
      else top.follow(top.isLate, false);
      if (this.table.revision !== before) top.wake();
    }
    this.table.flush();
    return this.table.revision !== revision;
  }

  setAlwaysDrawn(node: Node, isAlwaysDrawn: boolean): void {
    if (node.isAlwaysDrawn === isAlwaysDrawn) return;
    node.isAlwaysDrawn = isAlwaysDrawn;
    if (isAlwaysDrawn) this.alwaysDrawn.add(node);
    else this.alwaysDrawn.delete(node);
  }

  shapeOf(geometry: THREE.BufferGeometry): Shape {
    let shape = this.shapes.get(geometry);
    if (!shape) this.shapes.set(geometry, (shape = new Shape(geometry, this.table)));
    return shape;
  }

  materialInfosOf(
    material: THREE.Material | (THREE.Material | undefined)[] | undefined,
  ): readonly MaterialInfo[] {
    if (!material) return [];
    if (Array.isArray(material)) return material.flatMap((one) => this.materialInfosOf(one));
    let infos = this.materialInfos.get(material);
    if (!infos) this.materialInfos.set(material, (infos = [new MaterialInfo(material)]));
    return infos;
  }

  dispose(): void {
    this.root.dispose();
    this.table.dispose();
  }
}
