// Puts into words why an object was drawn or not.

import type * as THREE from 'three';
import { indexOf } from '../index.js';
import type { Frame, Verdict } from '../index.js';
import { Instances } from './instances.js';
import type { Occludee } from './object-table.js';
import type { SceneSync } from './scene-sync.js';

import { Single } from './single.js';

function nameOf({ owner, instance }: Occludee): string {
  const { name, type, id } = owner.object;
  const whole = name === '' ? `${type} ${id}` : name;
  return owner instanceof Instances ? `${whole}[${instance}]` : whole;
}

function inWords(verdict: Verdict, sync: SceneSync): string {
  if (verdict.kind !== 'hiddenBy' || verdict.objects.length === 0) return verdict.text;
  const occludees = verdict.objects.flatMap((id) => sync.table.occludees[indexOf(id)] ?? []);
  return `hidden by ${occludees.map(nameOf).join(', ')}`;
}

export function explain(
  sync: SceneSync,
  frames: readonly Frame[],
  object: THREE.Object3D,
  instance: number,
): string {
  const node = sync.nodes.get(object);
  if (!node?.isShown)
    return 'not shown: it is not in the scene, or it or an ancestor is not visible';
  const { drawable } = node;
  if (!drawable) return 'visible: only meshes and lines are culled';
  if (drawable.alwaysDrawnReason !== null) return `visible: ${drawable.alwaysDrawnReason}`;
  if (drawable instanceof Single && node.isAlwaysDrawn)
    return 'visible: its frustumCulled is false';
  const occludee =
    drawable instanceof Instances ? drawable.occludeeAt(instance) : (drawable as Single).occludee;
  const id = occludee?.id ?? null;
  if (id === null) return 'not shown: there is no such instance, or it is not visible';
  const frame = frames.find((one) => one.isVisible(id)) ?? frames[0];
  return inWords(frame.why(sync.table.scene, id), sync);
}
