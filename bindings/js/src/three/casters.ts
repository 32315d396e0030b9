// Finds the objects whose shadows may fall on what a camera sees.

import * as THREE from 'three';
import type { Light } from '../index.js';
import { indexOf } from '../index.js';
import { unlessRefused } from './object-table.js';
import type { SceneSync } from './scene-sync.js';
import { DrawList } from './draw-list.js';
import type { CullResult } from './eye-views.js';

/** `undefined` for a light of an unknown kind, or whose shadow map is kept for later views. */
function lightFrom(light: THREE.Light): Light | undefined {
  const { shadow, target } = light as Partial<THREE.SpotLight>;
  if (!shadow?.autoUpdate) return undefined;
  const position = new THREE.Vector3().setFromMatrixPosition(light.matrixWorld);
  // A spot light's cone is left to three.js, which culls by the frustum of its shadow map.
  if ('isPointLight' in light || 'isSpotLight' in light) return { kind: 'point', position };
  if (!('isDirectionalLight' in light) || !target) return undefined;
  const direction = new THREE.Vector3().setFromMatrixPosition(target.matrixWorld).sub(position);
  return { kind: 'directional', direction };
}

/** What to draw into the shadow maps of `lights`, or `undefined` for everything. */
export function shadowCasters(
  sync: SceneSync,
  result: CullResult,
  lights: readonly THREE.Light[],
): DrawList | undefined {
  for (const { object, drawable } of sync.alwaysDrawn) {
    // This object may draw anywhere, so any shadow may fall on it.
    if (drawable?.alwaysDrawnReason && object.receiveShadow) return undefined;
  }
  const sources = lights.map(lightFrom);
  if (!sources.every((source) => source !== undefined)) return undefined;
  const lists = unlessRefused(() =>
    result.frames.flatMap((frame) =>
      sources.map((source) =>
        Uint32Array.from(frame.shadowCasters(sync.table.scene, source), indexOf),
      ),
    ),
  );
  return lists && new DrawList(sync, lists);
}
