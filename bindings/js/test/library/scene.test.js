import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Mesh, Scene, View, boundsFromCenter } from 'inview';
import { CUBE, FAN, QUAD, moved, near, sorted, square, wallAndBox } from './fixtures.js';

const CORNERS = [0, 3, 6, 9].map((at) => QUAD.slice(at, at + 3));

test('a box far away rounds outward', () => {
  const { min, max } = boundsFromCenter([1, 2, 9e14], [0.5, 0, 0.01]);
  assert.deepEqual([min[0], max[0], min[1], max[1]], [0.5, 1.5, 2, 2]);
  assert.ok(min[2] < 9e14 && 9e14 < max[2] && max[2] - min[2] <= 0.5);
});

test('positions may come in any form', () => {
  const forms = [
    QUAD,
    Float32Array.from(QUAD),
    Float64Array.from(QUAD),
    Int16Array.from(QUAD),
    CORNERS,
    CORNERS.map(([x, y, z]) => ({ x, y, z })),
    {
      data: Float32Array.from(CORNERS.flatMap((corner) => [7, 7, ...corner])),
      stride: 5,
      offset: 2,
    },
    {
      data: Float64Array.from(CORNERS.flatMap((corner) => [...corner, 7]).slice(0, -1)),
      stride: 4,
    },
  ];
  for (const positions of forms) {
    const mesh = new Mesh(positions, Uint16Array.from(FAN));
    assert.deepEqual([mesh.triangleCount, mesh.partCount], [2, 1]);
    near(mesh.bounds, { min: [-1, -1, 0], max: [1, 1, 0] });
  }
  assert.equal(new Mesh(FAN.map((index) => CORNERS[index])).triangleCount, 2);
});

test('each part has its own surface', () => {
  const scene = new Scene();
  const halves = Mesh.withParts(QUAD, [FAN.slice(0, 3), FAN.slice(3)]);
  assert.equal(halves.partCount, 2);
  const mesh = scene.addMesh(halves);
  halves.dispose();
  scene.add({ mesh, transform: moved(0, 0, -5, 5), surfaces: ['oneSided', 'seeThrough'] });
  const frame = new View(200, 200).cull(scene, square());
  assert.deepEqual(
    [5, -5].map((x) => frame.seesSphere([x, -x, -10], 1)),
    [false, true],
  );
});

test('an object keeps its place in float64, and 64 bits of user data', () => {
  const scene = new Scene();
  const id = scene.add({
    bounds: CUBE,
    transform: moved(0, 0, 0, 2),
    at: [1e9 + 0.125, 0, 0],
    userData: 2n ** 64n - 1n,
  });
  assert.deepEqual(scene.transform(id), moved(1e9 + 0.125, 0, 0, 2));
  near(scene.worldBounds(id), { min: [1e9 - 1.875, -2, -2], max: [1e9 + 2.125, 2, 2] }, 0.01);
  assert.equal(scene.userData(id), 2n ** 64n - 1n);
  scene.setUserData(id, 7);
  assert.equal(scene.userData(id), 7n);
});

test('objects and meshes can be taken out', () => {
  const { scene, mesh, wall, box } = wallAndBox();
  assert.deepEqual([scene.size, sorted(scene.ids())], [2, [wall, box]]);
  scene.remove(wall);
  scene.removeMesh(mesh);
  assert.deepEqual([scene.size, scene.contains(wall), scene.contains(box)], [1, false, true]);
  assert.throws(() => scene.add({ mesh }), { kind: 'staleId' });
});

test('batches and lists may be large enough to grow the memory', () => {
  const scene = new Scene();
  const places = Array.from({ length: 20_000 }, (_, at) => [(at % 50) - 25, 0, -50]);
  const ids = scene.addAll(places.map((at) => ({ bounds: CUBE, at })));
  const view = new View(200, 200);
  assert.deepEqual(sorted(view.cull(scene, square()).visible()), sorted(ids));
  scene.setTransforms(
    ids,
    Float32Array.from(places.flatMap(([x], at) => moved(x, 0, at < 9 ? -9e1 : 50))),
  );
  assert.deepEqual(sorted(view.cull(scene, square()).visible()), sorted(ids.slice(0, 9)));
  assert.equal(view.lastFrame.left().length, 19_991);
});

test("a scene refuses another scene's ids", () => {
  const [a, b] = [new Scene(), new Scene()];
  const [ofA, ofB] = [a, b].map((scene) => scene.add({ bounds: CUBE }));
  const [meshOfA] = [a, b].map((scene) => scene.addMesh(new Mesh(QUAD, FAN)));
  assert.throws(() => b.remove(ofA), { kind: 'staleId' });
  assert.throws(() => b.add({ mesh: meshOfA }), { kind: 'staleId' });
  assert.deepEqual([...b.ids()], [ofB]);
});
