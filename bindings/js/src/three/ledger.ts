// The library's scene, and which three.js object each of its objects stands for.

import { InViewError, Scene, indexOf, isReady } from '../index.js';
import type { Mesh, MeshId, ObjectId, ObjectOptions } from '../index.js';
import type { Drawable } from './drawable.js';

/** A mesh in the scene, which goes when the last of its users does. */
export interface SharedMesh {
  readonly id: MeshId;
  users: number;
}

/** One object of the library's scene: a whole three.js object, or one of its instances. */
export class Body {
  /** `null` until it is in the scene, and after it has left. */
  id: ObjectId | null = null;

  constructor(
    readonly owner: Drawable,
    readonly instance: number,
    readonly mesh: SharedMesh | null,
  ) {}
}

/** Whether the library could not work at all, as opposed to refusing one input. */
export function isFailure(error: unknown): error is InViewError {
  return error instanceof InViewError && ['outOfMemory', 'internal'].includes(error.kind);
}

function isRefusal(error: unknown): boolean {
  return error instanceof InViewError && !isFailure(error);
}

/** Runs `action`, and returns `undefined` if the library refuses its input. */
export function unlessRefused<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

export class Ledger {
  readonly scene = new Scene();
  /** By the index of their ids. */
  readonly bodies: (Body | undefined)[] = [];
  /** The bodies that have no mesh. */
  readonly boxes = new Set<Body>();
  /** Counts edits. */
  revision = 0;
  private waiting = new Map<Body, ObjectOptions>();
  private isDisposed = false;

  /** Garbage collection and disposal still release things after the scene has gone. */
  private get isOpen(): boolean {
    return !this.isDisposed && isReady();
  }

  /** Takes over `mesh`. The caller is its first user. */
  share(mesh: Mesh): SharedMesh {
    const id = this.scene.addMesh(mesh);
    mesh.dispose();
    return { id, users: 1 };
  }

  release(mesh: SharedMesh | null): void {
    if (mesh && --mesh.users === 0 && this.isOpen) this.scene.removeMesh(mesh.id);
  }

  /** Additions wait for {@link flush}, since a batch builds a better tree sooner. */
  add(body: Body, options: ObjectOptions): Body {
    if (body.mesh) body.mesh.users++;
    else this.boxes.add(body);
    this.waiting.set(body, options);
    this.revision++;
    return body;
  }

  remove(body: Body): void {
    if (body.id === null) {
      this.waiting.delete(body);
    } else {
      if (this.isOpen) this.scene.remove(body.id);
      this.bodies[indexOf(body.id)] = undefined;
      body.id = null;
    }
    this.boxes.delete(body);
    this.release(body.mesh);
    this.revision++;
  }

  /** Changes a body. If the library refuses, as it does a NaN, the owner is told. */
  edit(body: Body, change: (scene: Scene, id: ObjectId) => void): void {
    if (body.id === null) this.flush();
    const { id } = body;
    this.revision++;
    if (id === null) return;
    try {
      change(this.scene, id);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.scene.setEnabled(id, false);
      body.owner.refuse();
    }
  }

  flush(): void {
    if (this.waiting.size === 0) return;
    const { waiting, scene } = this;
    this.waiting = new Map();
    const ids = unlessRefused(() => scene.addAll([...waiting.values()]));
    let place = 0;
    for (const [body, options] of waiting) {
      body.id = (ids ? ids[place++] : unlessRefused(() => scene.add(options))) ?? null;
      if (body.id === null) body.owner.refuse();
      else this.bodies[indexOf(body.id)] = body;
    }
  }

  dispose(): void {
    this.isDisposed = true;
    this.scene.dispose();
  }
}
