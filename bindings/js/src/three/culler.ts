// The adapter's entry point.

import type * as THREE from 'three';
import { requireKnown } from '../abi/input.js';
import { isLoaded } from '../abi/module.js';
import { init } from '../index.js';
import type { Effort, Frame, InViewError } from '../index.js';
import { explain } from './explain.js';
import { isFailure } from './object-table.js';
import { SceneSync } from './scene-sync.js';
import { Pass } from './pass.js';
import { pick } from './pick.js';
import type { PickResult } from './pick.js';
import { replace } from './replace.js';
import { EyeViews } from './eye-views.js';
import { listVisible } from './visible.js';
import type { VisibleObject } from './visible.js';

/** Settings of a {@link Culler}. Each is also a property that may be changed between renders. */
export type CullerOptions = Partial<
  Pick<Culler, 'enabled' | 'effort' | 'resolution' | 'cullShadows' | 'viewpoint'>
>;

/** The last render call that was culled, not counting those nested in it. */
export interface CullerInfo {
  /** The meshes, lines and instances that are followed, hidden ones included. */
  readonly objects: number;
  /** Those of them that the camera may see. */
  readonly visible: number;
  /** Milliseconds spent taking in changes to the scene. */
  readonly followMs: number;
  /** Milliseconds spent finding what is visible. */
  readonly cullMs: number;
}

const OPTIONS = ['enabled', 'effort', 'resolution', 'cullShadows', 'viewpoint'] as const;

const NO_INFO: CullerInfo = { objects: 0, visible: 0, followMs: 0, cullMs: 0 };

const attached = new WeakSet<THREE.WebGLRenderer>();

/**
 * Makes a `WebGLRenderer` skip whatever is hidden, in every `render` call, leaving the picture as it was.
 *
 * ```js
 * import { Culler } from 'inview/three';
 * const culler = new Culler(renderer);
 * ```
 */
export class Culler {
  /** With `false`, the renderer draws as it would without a culler. */
  enabled = true;
  /** How hard to look for hidden objects. No level hides a visible one. A draw call costs much here, so the default is `tight`. */
  effort: Effort = 'tight';
  /** The culling resolution, as a share of the renderer's. A gap under 1/16 of its pixel may count as sealed. */
  resolution = 1;
  /**
   * Leaves out of shadow maps what throws no shadow on anything visible. The maps are then good
   * for this view only, and so not for mirrors or light shafts.
   */
  cullShadows = false;
  /** A camera to cull for in place of the one that draws, to see from outside what is culled. */
  viewpoint: THREE.Camera | null = null;
  /** Settles when the WebAssembly module has loaded. Until then, everything is drawn. */
  readonly ready: Promise<void> = init();

  #info = NO_INFO;
  #failure: InViewError | null = null;
  #last: { sync: SceneSync; eyes: EyeViews; frames: readonly Frame[] } | null = null;
  #pass: Pass | null = null;
  #syncs = new WeakMap<THREE.Scene, SceneSync>();
  /** Every `SceneSync` that is alive, to be disposed with the culler. */
  #everySync: WeakRef<SceneSync>[] = [];
  /** By depth of nesting. */
  readonly #eyes: (EyeViews | undefined)[] = [];
  readonly #renderer: THREE.WebGLRenderer;
  #detach: (() => void) | null;

  constructor(renderer: THREE.WebGLRenderer, options: CullerOptions = {}) {
    if ((renderer as { isWebGLRenderer?: boolean } | undefined)?.isWebGLRenderer !== true) {
      throw new TypeError('a Culler needs a THREE.WebGLRenderer');
    }
    if (attached.has(renderer))
      throw new Error('this renderer has a Culler already: dispose it first');
    requireKnown(options, OPTIONS);
    attached.add(renderer);
    for (const name of OPTIONS) Reflect.set(this, name, options[name] ?? this[name]);
    this.#renderer = renderer;
    const { render } = renderer;
    this.#detach = replace(renderer, 'render', (scene, camera) => {
      this.#around(scene, () => {
        render.call(renderer, scene, camera);
      });
    });
  }

  /** Counts and times of the last render call. */
  get info(): CullerInfo {
    return this.#info;
  }

  /** Why culling has stopped, such as a lack of memory, or `null`. Everything is drawn from then on. */
  get failure(): InViewError | null {
    return this.#failure;
  }

  /** The library's frame for the last render call's first eye, or `null` if it was not culled. */
  get frame(): Frame | null {
    return this.#last?.frames.at(0) ?? null;
  }

  /** The meshes, lines and instances that the last render call's camera may see, in any order. Empty if it was not culled. */
  visible(): VisibleObject[] {
    return this.#last ? listVisible(this.#last.sync, this.#last.frames) : [];
  }

  /** Says why the last render call's camera sees an object, or one of its instances, or does not. For debugging: it is slow. */
  why(object: THREE.Object3D, instance = 0): string {
    const last = this.#last;
    if (!last?.frames.length) return 'visible: the last render call was not culled';
    // A nested render, or a pick, may have taken in changes since.
    last.sync.follow(this.#renderer, null);
    last.frames = last.eyes.cullAgain(last.sync);
    return explain(last.sync, last.frames, object, instance);
  }

  /**
   * The nearest mesh or sprite that `camera` shows at `pointer`, which runs from -1 to 1 with Y up
   * as for `Raycaster.setFromCamera`. Like a `Raycaster`, it takes world matrices as they stand.
   */
  pick(scene: THREE.Scene, camera: THREE.Camera, pointer: THREE.Vector2Like): PickResult | null {
    if (!this.#detach) throw new Error('this Culler has been disposed');
    let found: PickResult | null = null;
    this.#attempt(() => {
      const sync = this.#syncOf(scene);
      sync.follow(this.#renderer, null);
      found = pick(this.#renderer, sync, camera, pointer);
    });
    if (this.#failure) throw this.#failure;
    return found;
  }

  /** Takes in changes to `object` and all below it, although they are marked `static`. */
  refresh(object: THREE.Object3D): void {
    for (const sync of this.#everySync) sync.deref()?.nodes.get(object)?.wakeAll();
  }

  /** Leaves the renderer as it was, and frees the culler's memory. */
  dispose(): void {
    if (!this.#detach) return;
    this.#detach();
    this.#detach = this.#last = null;
    attached.delete(this.#renderer);
    for (const sync of this.#everySync.splice(0)) sync.deref()?.dispose();
    for (const eyes of this.#eyes) eyes?.dispose();
    this.#syncs = new WeakMap();
  }

  /** A failure leaves a `SceneSync` out of step with its scene, so the culler gives up for good. */
  readonly #attempt = (action: () => void): void => {
    if (this.#failure) return;
    try {
      action();
    } catch (error) {
      if (!isFailure(error)) throw error;
      [this.#failure, this.#last, this.#info] = [error, null, NO_INFO];
      for (const sync of this.#everySync) sync.deref()?.table.dispose();
      console.error(`InView has stopped culling, and everything is drawn: ${error.message}`);
    }
  };

  #around(root: THREE.Object3D, render: () => void): void {
    const outer = this.#pass;
    const depth = outer ? outer.depth + 1 : 0;
    const pass = (this.#pass = new Pass(this.#renderer, depth, this.#attempt));
    outer?.unprune();
    if (outer) outer.isInnermost = false;
    try {
      // Post-processing renders lone meshes, which are no scenes.
      if ('isScene' in root) {
        pass.whenSettled(root as THREE.Scene, (camera) => {
          this.#attempt(() => {
            this.#cull(pass, root as THREE.Scene, camera);
          });
        });
      }
      render();
    } finally {
      pass.finish();
      this.#pass = outer;
      if (outer) outer.isInnermost = true;
    }
  }

  #cull(pass: Pass, scene: THREE.Scene, camera: THREE.Camera): void {
    const isOutermost = pass.depth === 0;
    if (isOutermost) this.#last = null;
    if (!this.enabled || !this.#detach || !isLoaded()) return;
    const start = performance.now();
    const sync = this.#syncOf(scene);
    sync.follow(this.#renderer, camera);
    const followed = performance.now();
    const eyes = (this.#eyes[pass.depth] ??= new EyeViews());
    const viewpoint = (isOutermost ? this.viewpoint : null) ?? camera;
    if (viewpoint !== camera && !viewpoint.parent) viewpoint.updateMatrixWorld();
    const result = eyes.cull(this.#renderer, scene, sync, viewpoint, this);
    if (!result) return;
    pass.restrictTo(sync, result, this.cullShadows);
    if (!isOutermost) return;
    this.#last = { sync, eyes, frames: result.frames };
    this.#info = {
      objects: sync.table.scene.size,
      visible: result.drawList.occludeeCount,
      followMs: followed - start,
      cullMs: performance.now() - followed,
    };
  }

  #syncOf(scene: THREE.Scene): SceneSync {
    let sync = this.#syncs.get(scene);
    if (!sync) {
      this.#syncs.set(scene, (sync = new SceneSync(scene)));
      this.#everySync = [...this.#everySync.filter((one) => one.deref()), new WeakRef(sync)];
    }
    return sync;
  }
}
