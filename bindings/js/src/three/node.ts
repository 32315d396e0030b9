// A copy of the scene graph's structure, which is walked to find what has changed.

import * as THREE from 'three';
import { Batched } from './batched.js';
import type { Drawable } from './drawable.js';
import { Instanced } from './instanced.js';
import type { SceneSync } from './scene-sync.js';
import { Single } from './single.js';
import { Snapshot, isPlain } from './snapshot.js';

const NO_NODES: readonly Node[] = [];
const NO_OBJECTS: readonly THREE.Object3D[] = [];
const NO_MARKS = new Uint8Array(0);
const CONTAINERS = new Set<unknown>([THREE.Object3D, THREE.Scene, THREE.Bone]);

function drawableFor(node: Node, sync: SceneSync): Drawable | null {
  const { object } = node;
  if ('isInstancedMesh' in object) return new Instanced(node, object as THREE.InstancedMesh, sync);
  if ('isBatchedMesh' in object) return new Batched(node, object as THREE.BatchedMesh, sync);
  if ('isMesh' in object || 'isLine' in object) return new Single(node, object as THREE.Mesh, sync);
  return null;
}

export class Node {
  /** While this is current, the walk skips the node. */
  private snapshot: Snapshot | null = null;
  readonly drawable: Drawable | null;
  readonly isLod: boolean;
  /** Its index among its parent's children. */
  place = 0;
  children = NO_NODES;
  /** The objects of its children. */
  objects = NO_OBJECTS;
  /** For each child, what `DrawList` is to do with it. */
  marks = NO_MARKS;
  /** The id of the last `DrawList` that held it. */
  listedBy = -1;
  /** It is handed to the renderer whatever a cull finds. */
  isAlwaysDrawn = false;
  /** It and all its ancestors are `visible`. */
  isShown = false;
  /** It and all below it are static, so the walk skips it. */
  isAsleep = false;
  /** A group above puts it late in the drawing order. */
  isLate = false;
  private areChildrenLate = false;
  private readonly isGroup: boolean;
  /** Lights, sprites, points and kinds that are unknown here. */
  private readonly isNeverCulled: boolean;

  /** The children that are not asleep, or `null` if they must be listed again. */
  private awake: readonly Node[] | null = NO_NODES;
  private listener: (() => void) | null = null;

  constructor(
    readonly object: THREE.Object3D,
    readonly parent: Node | null,
    private readonly sync: SceneSync,
  ) {
    this.drawable = drawableFor(this, sync);
    this.isLod = 'isLOD' in object;
    this.isGroup = 'isGroup' in object;
    this.isNeverCulled =
      !this.drawable && !this.isLod && !this.isGroup && !CONTAINERS.has(object.constructor);
    sync.nodes.set(object, this);
  }

  /** Takes in the changes to this node and its descendants. */
  follow(isLate: boolean, includeStatic: boolean): void {
    const { object, drawable } = this;
    this.dropSnapshot();
    this.isAsleep = false;
    if (!object.visible) {
      this.hide();
      return;
    }
    // While this node's parent was hidden, the object may have had another node elsewhere.
    if (!this.isShown) this.sync.nodes.set(object, this);
    includeStatic ||= !this.isShown;
    this.isShown = true;
    this.isLate = isLate;
    if (drawable) drawable.follow(isLate);
    else if (this.isGroup) isLate ||= object.renderOrder > 0;
    else if (this.isLod) this.chooseLevel(object as THREE.LOD);
    else this.sync.setAlwaysDrawn(this, this.isNeverCulled);

    includeStatic ||= isLate !== this.areChildrenLate;
    this.areChildrenLate = isLate;
    if (object.children.length > 0 || this.children !== NO_NODES) {
      this.followChildren(isLate, includeStatic);
    }
    if (object.static && this.maySleep()) this.fallAsleep();
    else this.takeSnapshot();
  }

  /** Makes the next walk reach it. */
  wake(): void {
    this.dropSnapshot();
    this.isAsleep = false;
    if (!this.parent) return;
    this.parent.awake = null;
    this.parent.wake();
  }

  /** Makes the next walk reach it and all below it. */
  wakeAll(): void {
    this.wake();
    for (const child of this.children) child.wakeAll();
  }

  dispose(): void {
    const { object, sync, listener } = this;
    this.dropSnapshot();
    this.drawable?.dispose();
    sync.setAlwaysDrawn(this, false);
    // An object that moved to another parent may have its new node already.
    if (sync.nodes.get(object) === this) sync.nodes.delete(object);
    if (listener) {
      object.removeEventListener('childadded', listener);
      object.removeEventListener('childremoved', listener);
    }
    for (const child of this.children) child.dispose();
  }

  private takeSnapshot(): void {
    const { drawable } = this;
    if (!(drawable instanceof Single) || drawable.needsPolling || !isPlain(drawable.object)) return;
    const { object, shape, materialInfos } = drawable;
    if (materialInfos.at(0)?.material === object.material && materialInfos.length === 1)
      this.snapshot = new Snapshot(object, shape, materialInfos[0], this.sync.matrixPool);
  }

  private dropSnapshot(): void {
    if (this.snapshot) this.sync.matrixPool.free(this.snapshot.offset);
    this.snapshot = null;
  }

  private maySleep(): boolean {
    // A LOD group switches its levels on and off.
    return (
      this.awake?.length === 0 && !this.isLod && !this.parent?.isLod && !this.drawable?.needsPolling
    );
  }

  private fallAsleep(): void {
    this.isAsleep = true;
    if (this.parent) this.parent.awake = null;
    if (this.listener) return;
    this.listener = this.wake.bind(this);
    this.object.addEventListener('childadded', this.listener);
    this.object.addEventListener('childremoved', this.listener);
  }

  private hide(): void {
    if (!this.isShown) return;
    this.isShown = false;
    this.drawable?.setEnabled(false);
    this.sync.setAlwaysDrawn(this, false);
    for (const child of this.children) child.hide();
  }

  private chooseLevel(lod: THREE.LOD): void {
    const { camera } = this.sync;
    if (camera && lod.autoUpdate && lod.layers.test(camera.layers)) lod.update(camera);
  }

  private followChildren(isLate: boolean, includeStatic: boolean): void {
    if (this.childrenChanged()) this.adoptChildren();
    if (includeStatic) this.awake = null;
    const { sync } = this;
    for (const child of includeStatic ? this.children : this.listAwake()) {
      if (includeStatic || !child.snapshot?.isCurrent(sync)) child.follow(isLate, includeStatic);
    }
    this.listAwake();
  }

  private listAwake(): readonly Node[] {
    return (this.awake ??= this.children.filter((child) => !child.isAsleep));
  }

  private childrenChanged(): boolean {
    const now = this.object.children;
    const before = this.objects;
    if (now.length !== before.length) return true;
    for (let at = 0; at < now.length; at++) if (now[at] !== before[at]) return true;
    return false;
  }

  private adoptChildren(): void {
    const [former, objects] = [this.children, [...this.object.children]];
    const stays = new Uint8Array(former.length);
    // Most children keep their order, so the next former one is tried before a look-up.
    let next = 0;
    this.children = objects.map((object, place) => {
      let child = this.objects[next] === object ? former[next] : this.sync.nodes.get(object);
      if (child?.parent === this && former[child.place] === child && !stays[child.place]) {
        stays[child.place] = 1;
        next = child.place + 1;
      } else {
        child = new Node(object, this, this.sync);
      }
      child.place = place;
      return child;
    });
    former.forEach((child, place) => {
      if (!stays[place]) child.dispose();
    });
    this.objects = objects;
    this.marks = new Uint8Array(objects.length);
    this.awake = null;
  }
}
