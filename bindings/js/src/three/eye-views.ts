// Finds what one render call's camera sees.

import * as THREE from 'three';
import { INVIEW_MAX_VIEW_SIZE } from '../abi/generated/enums.js';
import { View } from '../index.js';
import type { Camera, Effort, Frame } from '../index.js';
import { cameraFrom, mirrors } from './camera.js';
import { unlessRefused } from './object-table.js';
import { MaterialInfo } from './material.js';
import type { SceneSync } from './scene-sync.js';
import { DrawList } from './draw-list.js';

/** What a camera sees: a frame for each of its eyes, and the objects in any of them. */
export interface CullResult {
  readonly frames: readonly Frame[];
  readonly drawList: DrawList;
}

interface Settings {
  readonly effort: Effort;
  readonly resolution: number;
}

/** Whether walls hide things in this render at all, with a depth buffer as fine as the library assumes. */
function hasDepth(renderer: THREE.WebGLRenderer, sync: SceneSync): boolean {
  for (const { object } of sync.alwaysDrawn) {
    for (const info of sync.materialInfosOf((object as Partial<THREE.Mesh>).material)) {
      info.follow(sync.stamp, sync.clipping);
      if (info.erasesDepth) return false;
    }
  }
  const target = renderer.getRenderTarget();
  if (!target) return renderer.getContextAttributes()?.depth !== false;
  return target.depthBuffer && target.depthTexture?.type !== THREE.UnsignedShortType;
}

/** Whether `override`, used for everything, stays within the objects and covers what `drawList`'s occluders do. */
function keepsOccluders(override: THREE.Material, sync: SceneSync, drawList: DrawList): boolean {
  const info = new MaterialInfo(override);
  info.follow(0, sync.clipping);
  if (info.surface === 'seeThrough' || info.padding !== 0 || !info.perInstance) return false;
  const isCovered = ({ surface }: MaterialInfo): boolean =>
    surface === 'seeThrough' || surface === info.surface || info.surface === 'twoSided';
  return drawList.nodes.every(({ drawable }) => drawable?.materialInfos.every(isCovered) ?? true);
}

function viewportOf(renderer: THREE.WebGLRenderer): THREE.Vector4 {
  const current = renderer.getCurrentViewport(new THREE.Vector4());
  // It has none until it is given a size or a target, and WebGL then draws to the whole canvas.
  return current.z > 0 ? current : renderer.getViewport(current);
}

/** The views for the render calls at one depth of nesting. */
export class EyeViews {
  private readonly views: View[] = [];
  /** What each view last culled for. */
  private readonly cameras: (Camera | undefined)[] = [];

  /** What `camera` sees, or `undefined` if that is unknown and everything must be drawn. */
  cull(
    renderer: THREE.WebGLRenderer,
    scene: THREE.Scene,
    sync: SceneSync,
    camera: THREE.Camera,
    settings: Settings,
  ): CullResult | undefined {
    let result;
    do {
      const frames = this.cullEachEye(renderer, sync, camera, settings);
      if (!frames.every((frame) => frame !== undefined)) return undefined;
      const lists = frames.map((frame) => frame.visibleIndices());
      result = { frames, drawList: new DrawList(sync, lists) };
    } while (sync.recheck(result.drawList.nodes));
    const override = scene.overrideMaterial;
    return !override || keepsOccluders(override, sync, result.drawList) ? result : undefined;
  }

  /** The frames of the last cull's cameras, for the scene as it now stands. */
  cullAgain(sync: SceneSync): Frame[] {
    return this.cameras.flatMap((libraryCamera, at) =>
      libraryCamera ? this.views[at].cull(sync.table.scene, libraryCamera) : [],
    );
  }

  dispose(): void {
    for (const handle of [...this.views.splice(0), ...this.cameras.splice(0)]) handle?.dispose();
  }

  private cullEachEye(
    renderer: THREE.WebGLRenderer,
    sync: SceneSync,
    camera: THREE.Camera,
    settings: Settings,
  ): (Frame | undefined)[] {
    if (!(settings.resolution > 0)) {
      throw new RangeError(`a Culler's resolution must be above 0, not ${settings.resolution}`);
    }
    const eyes: THREE.Camera[] =
      'isArrayCamera' in camera ? (camera as THREE.ArrayCamera).cameras : [camera];
    const mayOcclude = hasDepth(renderer, sync);
    for (const libraryCamera of this.cameras.splice(0)) libraryCamera?.dispose();
    return eyes.map((eye, at) => {
      const viewport = (eye === camera ? undefined : eye.viewport) ?? viewportOf(renderer);
      const [width, height] = [viewport.z, viewport.w].map((side) =>
        THREE.MathUtils.clamp(Math.round(side * settings.resolution), 1, INVIEW_MAX_VIEW_SIZE),
      );
      const view = (this.views[at] ??= new View(width, height));
      view.setSize(width, height);
      view.setEffort(settings.effort);
      view.setOcclusion(mayOcclude && !mirrors(eye));
      view.setLayers(eye.layers.mask);
      // An eye draws only what is also on a layer of the camera that it belongs to.
      view.setOccluderLayers(eye.layers.mask & camera.layers.mask);
      const libraryCamera = unlessRefused(() => cameraFrom(eye, renderer.clippingPlanes));
      this.cameras.push(libraryCamera);
      return libraryCamera && unlessRefused(() => view.cull(sync.table.scene, libraryCamera));
    });
  }
}
