import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Scene, View, indexOf } from 'inview';
import { CUBE, UP, moved, near, sorted, square, wallAndBox } from './fixtures.js';

test('a box shows in the frame in which its door opens, with events', () => {
  const { scene, wall, box } = wallAndBox();
  const view = new View(200, 200);
  assert.equal(view.lastFrame, null);
  assert.deepEqual(sorted(view.cull(scene, square()).visible()), [wall]);
  scene.remove(wall);
  const frame = view.cull(scene, square());
  assert.equal(view.lastFrame, frame);
  assert.deepEqual([frame.visible(), frame.entered(), frame.left()].map(sorted), [
    [box],
    [box],
    [wall],
  ]);
  assert.deepEqual([...frame.visibleIndices()], [indexOf(box)]);
  assert.deepEqual([frame.isVisible(box), frame.isVisible(wall)], [true, false]);
});

const REVEALS = {
  setTransform: ({ scene, wall }) => scene.setTransform(wall, { elements: moved(9, 0, -5) }),
  setTransforms: ({ scene, wall, box }) =>
    scene.setTransforms([box, wall], [moved(0, 0, -5), moved(0, 0, -20)]),
  setBounds: ({ scene, wall }) => scene.setBounds(wall, CUBE),
  setMesh: ({ scene, wall, mesh }) => scene.setMesh(wall, mesh, ['backSided']),
  setSurfaces: ({ scene, wall }) => scene.setSurfaces(wall, ['seeThrough']),
  setPadding: ({ scene, box }) => scene.setPadding(box, 5),
  setEnabled: ({ scene, wall }) => scene.setEnabled(wall, false),
  setAllEnabled: ({ scene, wall }) => scene.setAllEnabled(new Set([wall]), false),
  setLayers: ({ scene, wall }) => scene.setLayers(wall, 0),
  setAllLayers: ({ scene, wall }) => scene.setAllLayers(BigUint64Array.of(wall), 0),
  setOcclusion: ({ scene, wall }) => scene.setOcclusion(wall, 'never'),
  setAlwaysVisible: ({ scene, box }) => scene.setAlwaysVisible(box, true),
  removeAll: ({ scene, wall }) => scene.removeAll([wall, wall]),
  'View.setOcclusion': ({ view }) => view.setOcclusion(false),
  'View.setOccluderLayers': ({ view }) => view.setOccluderLayers(1 << 31),
};
for (const [name, reveal] of Object.entries(REVEALS)) {
  test(`${name} reveals the box`, () => {
    const world = { ...wallAndBox(), view: new View(200, 200) };
    const shows = () => world.view.cull(world.scene, square()).isVisible(world.box);
    assert.equal(shows(), false);
    reveal(world);
    assert.equal(shows(), true);
  });
}

test('each option of an object reaches the verdict', () => {
  const verdicts = (options) => {
    const { scene, wall, box } = wallAndBox(options);
    const view = new View(200, 200);
    view.setLayers(1);
    const frame = view.cull(scene, square());
    return [wall, box].map((id) => frame.why(scene, id).kind).join();
  };
  assert.equal(verdicts({}), 'visible,hiddenBy');
  assert.equal(verdicts({ surface: 'twoSided', occlusion: 'always' }), 'visible,hiddenBy');
  assert.equal(verdicts({ surface: 'seeThrough' }), 'visible,visible');
  assert.equal(verdicts({ surfaces: ['backSided'] }), 'visible,visible');
  assert.equal(verdicts({ occlusion: 'never' }), 'visible,visible');
  assert.equal(verdicts({ padding: 0.1 }), 'visible,visible');
  assert.equal(verdicts({ bounds: CUBE }), 'visible,visible');
  assert.equal(verdicts({ proxy: true }), 'proxy,hiddenBy');
  assert.equal(verdicts({ enabled: false }), 'disabled,visible');
  assert.equal(verdicts({ layers: 2 }), 'otherLayers,visible');
  assert.equal(verdicts({ at: [0, 0, 50], alwaysVisible: true }), 'alwaysVisible,visible');
});

test('a verdict names the occluder, the plane or the limit', () => {
  const { scene, wall, box } = wallAndBox();
  const left = scene.add({ bounds: CUBE, at: [-50, 0, -10] });
  const view = new View(200, 200);
  const why = (id, camera = square()) => view.cull(scene, camera).why(scene, id);
  assert.deepEqual(why(box).objects, [wall]);
  assert.match(why(box).text, /hidden/);
  assert.deepEqual([why(left).kind, why(left).plane], ['outside', 'left']);
  assert.equal(why(wall, square().withClipPlanes([{ normal: [0, 0, -1], distance: -7 }])).plane, 0);
  view.setMinScreenSize(100);
  assert.equal(why(box).kind, 'tooSmall');
  view.setMaxDistance(7);
  assert.equal(why(box).kind, 'tooFar');
});

test('a verdict says why an object was kept', () => {
  const why = (wallOptions, target = 'box') => {
    const { scene, ...ids } = wallAndBox(wallOptions);
    const verdict = new View(200, 200).cull(scene, square()).why(scene, ids[target]);
    for (const { object } of verdict.unused) assert.equal(object, ids.wall);
    return [verdict.kind, verdict.keptReason, ...verdict.unused.map((one) => one.reason)].join();
  };
  assert.equal(why({}), 'hiddenBy,none');
  assert.equal(why({}, 'wall'), 'visible,shows');
  assert.equal(why({ surface: 'backSided' }, 'wall'), 'visible,boxShows');
  assert.equal(why({ surface: 'seeThrough' }), 'visible,behindUnused,seeThrough');
  assert.equal(why({ padding: 0.1 }), 'visible,behindUnused,deforming');
  assert.equal(why({ occlusion: 'never' }), 'visible,behindUnused,notAllowed');
});

test('a verdict lists each unused object in front', () => {
  const { scene, wall, box } = wallAndBox({ at: [-1, 0, -5], transform: undefined });
  scene.setSurfaces(wall, ['seeThrough']);
  const crate = scene.add({ bounds: CUBE, at: [1, 0, -5] });
  const { unused } = new View(200, 200).cull(scene, square()).why(scene, box);
  assert.deepEqual(
    unused.sort((one, other) => indexOf(one.object) - indexOf(other.object)),
    [
      { object: wall, reason: 'seeThrough' },
      { object: crate, reason: 'onlyABox' },
    ],
  );
});

test('a scene names its winding, and an object takes its mesh back', () => {
  const { scene, wall, box } = wallAndBox({ bounds: CUBE });
  scene.resetBounds(wall);
  assert.equal(new View(200, 200).cull(scene, square()).isVisible(box), false);

  const clockwise = wallAndBox({}, { winding: 'clockwise' });
  assert.equal(new View(200, 200).cull(clockwise.scene, square()).isVisible(clockwise.box), true);
});

test('a frame answers for boxes and spheres, and shows its buffer and its work', () => {
  const { scene } = wallAndBox();
  const view = new View(1, 1);
  view.setSize(200, 100);
  view.setEffort('tight');
  const frame = view.cull(scene, square());
  assert.deepEqual(view.size, [200, 100]);
  assert.deepEqual(
    [-3, -9].map((z) => frame.seesSphere([0, 0, z], 1)),
    [true, false],
  );
  assert.deepEqual(
    [-3, -9].map((z) => frame.seesBox({ min: [0, 0, z], max: [1, 1, z + 1] })),
    [true, false],
  );
  assert.equal(frame.counters().occluders, 1);
  const { width, height, depths } = frame.occlusionImage();
  assert.deepEqual([width, height, depths.length, depths[0]], [200, 100, 20_000, Infinity]);
  near(depths[50 * 200 + 100], 5, 0.1);
});

test('a stereo pair sees what either eye does', () => {
  const scene = new Scene();
  const speck = scene.add({ bounds: CUBE, transform: moved(1.02, 0, -1, 0.003) });
  const [left, right] = [-0.032, 0.032].map((x) => square().lookAt([x, 0, 0], [x, 0, -1], UP));
  const view = new View(1000, 1000);
  assert.equal(view.cull(scene, left).isVisible(speck), false);
  assert.equal(view.cullStereo(scene, left, right).isVisible(speck), true);
});

test('shadow casters include what is out of view, for each kind of light', () => {
  const { scene, wall } = wallAndBox();
  const behind = scene.add({ bounds: CUBE, at: [0, 0, 5], layers: 2 });
  scene.add({ bounds: CUBE, at: [500, 0, 5] });
  const frame = new View(200, 200).cull(scene, square());
  const [position, direction] = [
    [0, 0, 20],
    [0, 0, -1],
  ];
  const casters = (light) => sorted(frame.shadowCasters(scene, light));
  assert.deepEqual(casters({ kind: 'directional', direction }), [wall, behind]);
  assert.deepEqual(casters({ kind: 'directional', direction, layers: 1 }), [wall]);
  assert.deepEqual(casters({ kind: 'point', position }), [wall, behind]);
  assert.deepEqual(casters({ kind: 'point', position, range: 1 }), []);
  assert.deepEqual(casters({ kind: 'spot', position, direction, fullAngleDegrees: 40 }), [
    wall,
    behind,
  ]);
  assert.deepEqual(
    casters({ kind: 'spot', position, direction: [0, 0, 1], fullAngleDegrees: 40 }),
    [],
  );
});
