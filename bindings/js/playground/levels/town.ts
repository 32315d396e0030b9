// The demo town, dressed for show.

import * as THREE from 'three';
import { loadTown } from '../../town/town.js';
import type { Piece, Pose } from '../../town/town.js';
import { makeMasonryMaterial } from '../look/masonry.js';
import { makeWindowMaterial } from '../look/windows.js';
import type { Level, Stance } from './level.js';

const BLOCK_SIDE = 64;
const MAX_OBJECTS_IN_A_BLOCK = 1400;
const TOWER_HEIGHT = 34;
const TOUR_PACE = 3.5;
/** The share of the walk at which the market square comes into view. */
const TOUR_START = 0.164;

function tourAlong(walk: readonly Pose[]): (seconds: number) => Stance {
  const stops = walk.filter((_, step) => step % 4 === 0);
  const path = new THREE.CatmullRomCurve3(
    stops.map(({ eye }) => new THREE.Vector3(...eye)),
    true,
  );
  const length = path.getLength();
  const tower = new THREE.Vector3(36, 9, -44);
  return (seconds) => {
    const at = (metres: number): THREE.Vector3 =>
      path.getPointAt((TOUR_START + (seconds * TOUR_PACE + metres) / length) % 1);
    const eye = at(0);
    const ahead = at(16).setY(3.4).sub(eye).normalize();
    // A visitor's head turns to the tower while it is near and in front.
    const toTower = tower.clone().sub(eye);
    const closeness = 1 - THREE.MathUtils.smoothstep(toTower.length(), 62, 80);
    const inFront = THREE.MathUtils.smoothstep(toTower.normalize().dot(ahead), -0.2, 0.7);
    return { eye, target: ahead.lerp(toTower, 0.8 * closeness * inFront).add(eye) };
  };
}

function makeMeadow(): THREE.Mesh {
  const meadow = new THREE.Mesh(
    new THREE.CircleGeometry(4000, 24).rotateX(-Math.PI / 2).translate(0, -0.3, 0),
    new THREE.MeshLambertMaterial({ color: 0x6f8f55 }),
  );
  meadow.name = 'Meadow';
  meadow.receiveShadow = true;
  return meadow;
}

function groupOf(objects: readonly THREE.Object3D[], isStatic: boolean): THREE.Group {
  const group = new THREE.Group();
  group.static = isStatic;
  for (const object of objects) {
    object.static = isStatic;
    group.add(object);
  }
  return group;
}

/** `blocks` is the square of an even number. */
export async function openTown(blocks: number): Promise<Level> {
  const town = await loadTown(blocks * MAX_OBJECTS_IN_A_BLOCK);
  // Each block begins with its ground.
  const firstLeftOut = town.pieces.filter(({ name }) => name === 'Ground').at(blocks);
  const pieces = town.pieces.slice(0, firstLeftOut && town.pieces.indexOf(firstLeftOut));
  const named = (kind: string): Piece[] => pieces.filter(({ name }) => name === kind);
  const [doors, panes] = [named('Door'), named('Pane')];

  const [masonry, rooms, glass] = [makeMasonryMaterial(), makeWindowMaterial(), panes[0].material];
  for (const piece of pieces) {
    // Masonry would lay roof tiles on the hill's slopes.
    if (piece.name !== 'Hill') piece.material = masonry;
    // Shadows are drawn once, so what moves throws none. Props upstairs are indoors, and need none.
    const isUpstairs = piece.userData.movable === true && piece.position.y > 1;
    if (piece.name === 'Door' || isUpstairs) piece.castShadow = false;
  }
  const fixtures = [makeMeadow(), ...pieces.filter(({ name }) => name !== 'Door')];
  const swinging = groupOf(doors, false);
  const root = new THREE.Group().add(groupOf(fixtures, true), swinging);
  root.updateMatrixWorld();

  const reach = (Math.sqrt(blocks) * BLOCK_SIDE) / 2;
  const tour = tourAlong(town.walk);
  let clock = 0;
  return {
    root,
    bounds: new THREE.Box3().setFromArray([-reach, 0, -reach, reach, TOWER_HEIGHT, reach]),
    ground: 0,
    pace: 7,
    isTown: true,
    start: tour(0),
    notes: [],
    tour,
    animate(seconds) {
      town.swingDoors((clock += 0.6 * seconds));
      swinging.updateMatrixWorld();
    },
    configure(settings) {
      for (const pane of panes) pane.material = settings.rooms ? rooms : glass;
    },
  };
}
