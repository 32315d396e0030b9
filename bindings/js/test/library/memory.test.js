// Runs with 32 MiB of WebAssembly memory. The last test stops the module.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';

setFlagsFromString('--wasm-max-mem-pages=512');
const { Mesh, Polygon, Scene, View, init, isReady } = await import('inview');
const { CUBE, moved, square } = await import('./fixtures.js');

const SHORTAGE = { name: 'InViewError', kind: 'outOfMemory', message: /not enough memory/ };
const scattered = (count) => Float32Array.from({ length: count }, (_, at) => Math.sin(at * at));

const [scene, view, camera] = [new Scene(), new View(64, 64), square()];
const inSight = scene.add({ bounds: CUBE, transform: moved(0, 0, -5) });
const visible = () => [...view.cull(scene, camera).visible()];

test('a batch that does not fit is refused, and changes nothing', () => {
  // These run short in the scene, in the C interface, and before the call.
  for (const count of [45_000, 100_000, 200_000]) {
    const behind = Array(count).fill({ bounds: CUBE, transform: moved(0, 0, 5) });
    assert.throws(() => scene.addAll(behind), SHORTAGE);
    assert.deepEqual([scene.size, visible()], [1, [inSight]]);
  }
});

test('so is a mesh or an index', () => {
  assert.throws(() => new Mesh(scattered(9 * 200_000)), SHORTAGE);
  const tangle = new Polygon(scattered(2 * 100_000));
  assert.throws(() => tangle.prepare(), SHORTAGE);
  assert.deepEqual([tangle.locate([2, 2]), visible()], ['outside', [inSight]]);
});

test('after a trap, every call throws', async () => {
  const stopped = { name: 'InViewError', kind: 'internal', message: /stopped in scene_add/ };
  const frame = view.cull(scene, camera);
  assert.throws(() => {
    for (let at = 0; at < 1e6; at++) scene.add({ bounds: CUBE, transform: moved(at, 0, 5) });
  }, stopped);
  for (const call of [() => frame.visible(), visible, () => scene.size, () => new Scene()])
    assert.throws(call, stopped);
  assert.equal(isReady(), false);
  await assert.rejects(init(), stopped);
  scene.dispose();
});
