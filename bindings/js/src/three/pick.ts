// What is under the pointer, in three.js's terms.

import * as THREE from 'three';
import { indexOf } from '../index.js';
import type { Hit, ObjectId } from '../index.js';
import { Batched } from './batched.js';
import { cameraFrom } from './camera.js';
import { Instanced } from './instanced.js';
import type { Occludee } from './object-table.js';
import type { SceneSync } from './scene-sync.js';

/** Where the pointer meets an object, with the names of three.js's `Raycaster`. */
export interface PickResult {
  readonly object: THREE.Object3D;
  /** In world space. */
  readonly point: THREE.Vector3;
  /** From the camera, in world units. */
  readonly distance: number;
  /** The triangle, counted through the geometry's index or else its vertices. */
  readonly faceIndex?: number | undefined;
  /** The instance of an InstancedMesh. */
  readonly instanceId?: number | undefined;
  /** The instance of a BatchedMesh. */
  readonly batchId?: number | undefined;
}

/** A viewport in which a position is a share of the picture, from its top left. */
const UNIT_VIEWPORT = { width: 1, height: 1, origin: 'topLeft' } as const;

function rangesOf({ owner, instance }: Occludee): readonly THREE.GeometryGroup[] {
  return owner instanceof Batched ? [owner.rangeAt(instance)] : owner.ranges;
}

/** The library's rays meet a see-through part from both sides, whichever its material draws. */
function isDrawnFace(occludee: Occludee, { part, isFront }: Hit): boolean {
  const info = occludee.owner.materialInfoOf(rangesOf(occludee)[part]);
  if (!info) return false;
  return (
    info.surface !== 'seeThrough' ||
    info.material.side !== (isFront ? THREE.BackSide : THREE.FrontSide)
  );
}

function faceIndexOf(occludee: Occludee, { part, triangle }: Hit): number {
  const parts = rangesOf(occludee).map((range) => occludee.owner.shape.drawn(range));
  const before = parts.slice(0, part).reduce((sum, { count }) => sum + count / 3, 0);
  return Math.floor(parts[part].start / 3) + (triangle ?? 0) - before;
}

function isCutAway(
  point: THREE.Vector3,
  material: THREE.Material | undefined,
  renderer: THREE.WebGLRenderer,
): boolean {
  const cuts = (plane: THREE.Plane): boolean => plane.distanceToPoint(point) < 0;
  if (!material?.visible || renderer.clippingPlanes.some(cuts)) return true;
  const { clippingPlanes, clipIntersection } = material;
  if (!renderer.localClippingEnabled || !clippingPlanes?.length) return false;
  return clipIntersection ? clippingPlanes.every(cuts) : clippingPlanes.some(cuts);
}

function materialAt(object: THREE.Object3D, index = 0): THREE.Material | undefined {
  const { material } = object as THREE.Mesh;
  return Array.isArray(material) ? material[index] : material;
}

/** @internal */
export function pick(
  renderer: THREE.WebGLRenderer,
  sync: SceneSync,
  camera: THREE.Camera,
  pointer: THREE.Vector2Like,
): PickResult | null {
  const { scene, occludees, boxes } = sync.table;
  const raycaster = new THREE.Raycaster();
  raycaster.setFromCamera(new THREE.Vector2(pointer.x, pointer.y), camera);
  raycaster.layers.mask = camera.layers.mask;
  const picks: PickResult[] = [];
  const raycastWithThree = (object: THREE.Object3D): void => {
    const hits = raycaster.intersectObject(object, false);
    const hit = hits.find(
      ({ point, face }) => !isCutAway(point, materialAt(object, face?.materialIndex), renderer),
    );
    if (!hit) return;
    const { point, distance, faceIndex, instanceId, batchId } = hit;
    picks.push({ object, point, distance, faceIndex: faceIndex ?? undefined, instanceId, batchId });
  };
  for (const { object, drawable } of sync.alwaysDrawn) {
    if (drawable ? drawable.isShapeless && 'isMesh' in object : 'isSprite' in object)
      raycastWithThree(object);
  }

  const ignoring: ObjectId[] = [];
  for (const { owner, id } of boxes) {
    if (owner.node.isShown && 'isMesh' in owner.object) raycastWithThree(owner.object);
    if (id !== null) ignoring.push(id);
  }

  const libraryCamera = cameraFrom(camera, renderer.clippingPlanes);
  const position = [(1 + pointer.x) / 2, (1 - pointer.y) / 2];
  for (;;) {
    const hit = scene.pick(libraryCamera, UNIT_VIEWPORT, position, {
      layers: camera.layers.mask,
      ignoring,
    });
    const occludee = hit && occludees[indexOf(hit.object)];
    if (!hit || !occludee) break;
    const { owner, instance } = occludee;
    const { object } = owner;
    const point = new THREE.Vector3(...hit.point);
    const material = materialAt(object, rangesOf(occludee)[hit.part].materialIndex);
    // An undrawn face may uncover a farther one of the same object.
    if (!isDrawnFace(occludee, hit) || isCutAway(point, material, renderer)) {
      raycastWithThree(object);
      ignoring.push(hit.object);
      continue;
    }
    picks.push({
      object,
      point,
      distance: point.distanceTo(raycaster.ray.origin),
      faceIndex: faceIndexOf(occludee, hit),
      instanceId: owner instanceof Instanced ? instance : undefined,
      batchId: owner instanceof Batched ? instance : undefined,
    });
    break;
  }
  libraryCamera.dispose();
  return picks.sort((one, other) => one.distance - other.distance).at(0) ?? null;
}
