import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Footprint, PlanarPolygon, Polygon, Tracker, shaderSource } from 'inview';
import { UP, moved, near, square } from './fixtures.js';

const raised = () => square().placed(moved(0, 10, 0));
const ring = (low, high) => [low, low, high, low, high, high, low, high];

test('a footprint is cut by the ground, a slab, a map and a distance', () => {
  const footprint = new Footprint(raised());
  near(footprint.area, 9900);
  near(footprint.bounds, { min: [-100, -100], max: [100, -10] });
  near(
    footprint.polygon,
    footprint.outline.map(([x, z]) => [x, 0, z]),
  );
  assert.deepEqual(footprint.edges.toSorted(), ['bottom', 'far', 'left', 'right']);
  near(footprint.corner('left', 'bottom'), [-10, 0, -10]);
  assert.equal(footprint.corner('top', 'near'), null);

  const areaOn = (ground) => new Footprint(raised(), ground).area;
  near(areaOn({ height: [0, 5] }), 9975);
  near(areaOn({ plane: { normal: UP, distance: -5 } }), 9975);
  near(areaOn({ maxDistance: 20 }), 300);
  near(new Footprint(raised(), { margin: 1 }).bounds.max[1], -9);
  footprint.update(raised(), { map: { min: [-20, -50], max: [20, 50] } });
  near([footprint.area, footprint.edges.filter((edge) => edge === 'map').length], [1500, 3]);
  footprint.update(raised(), { height: 500 });
  assert.deepEqual(
    [footprint.polygon, footprint.bounds, footprint.distanceTo([0, 0])],
    [[], null, Infinity],
  );
});

test('a footprint answers for points, discs, cells and a minimap', () => {
  const footprint = new Footprint(raised(), { maxDistance: 20 });
  assert.deepEqual([footprint.contains([0, -15]), footprint.contains([0, 0])], [true, false]);
  near(footprint.distanceTo([0, 0]), 10);
  near(
    [footprint.toGround([1, 2, 3]), footprint.toWorld([1, 3])],
    [
      [1, 3],
      [1, 0, 3],
    ],
  );
  assert.deepEqual([...footprint.containsPoints([0, 99, -15, 0, 0, 0], 3)], [1, 0]);
  assert.deepEqual([...footprint.touchesDiscs(new Float32Array(4), 2, [9, 11])], [0, 1]);
  assert.deepEqual(footprint.cells([0, 0], [30, 30]), [
    [-1, -1],
    [0, -1],
  ]);
  assert.deepEqual(footprint.cellRows([0, 0], [30, 30]), [{ row: -1, start: -1, end: 1 }]);
  const pixels = footprint
    .onMinimap([-50, -50], [50, 50], [200, 200])
    .map((pixel) => pixel.map(Math.round).join());
  assert.deepEqual(pixels.toSorted(), ['120,80', '140,60', '60,60', '80,80']);
});

test('a tracker reports who entered and left, with hysteresis', () => {
  const [footprint, tracker] = [new Footprint(raised()), new Tracker(2)];
  const state = () =>
    [tracker.inside(), tracker.entered(), tracker.left()].map((list) => [...list]);
  tracker.update(footprint, [0, -11, 0, -9], 2);
  assert.deepEqual(state(), [[1, 0], [0], []]);
  tracker.update(footprint, [0, -9, 0, -9], 2);
  assert.deepEqual(state(), [[1, 0], [], []]);
  tracker.updateDiscs(footprint, [0, 0, 0, 0, 0, 0], 3, [1, 11]);
  assert.deepEqual(state(), [[0, 1], [1], [0]]);
});

test('a polygon has holes, parts and a boundary, prepared or not', () => {
  const polygon = new Polygon(ring(0, 10), { holes: [ring(4, 6)], parts: [ring(20, 30)] });
  const points = [
    [5, 5],
    [2, 2],
    [4, 5],
    [25, 25],
  ];
  const expected = ['outside', 'inside', 'boundary', 'inside'];
  assert.deepEqual(
    points.map((point) => polygon.locate(point)),
    expected,
  );
  assert.deepEqual(polygon.prepare().locateAll(points), expected);
  assert.equal(polygon.contains({ x: 4, y: 5 }), true);
  const centerBy = (rule) => Polygon.fromRings([ring(0, 10), ring(4, 6)], rule).locate([5, 5]);
  assert.deepEqual(['evenOdd', 'nonZero'].map(centerBy), ['outside', 'inside']);
});

test("in a union, one member's hole does not cut another", () => {
  const members = [new Polygon(ring(0, 10)), new Polygon(ring(20, 30), { holes: [ring(4, 6)] })];
  const found = Polygon.union(members).locateAll([5, 5, 25, 25, 15, 15]);
  assert.deepEqual(found, ['inside', 'inside', 'outside']);
  assert.throws(() => Polygon.union([]), { kind: 'invalidInput' });
});

test('a planar polygon locates points and meets rays', () => {
  const panel = new PlanarPolygon([0, 0, 2, 4, 0, 2, 0, 4, 2]);
  assert.deepEqual(
    [0.5, 2].map((tolerance) => panel.locate([1, 1, 3], tolerance)),
    ['outside', 'inside'],
  );
  near(panel.hit({ origin: [1, 1, 0], direction: [0, 0, 9] }), {
    point: [1, 1, 2],
    distance: 2,
    location: 'inside',
  });
  assert.equal(panel.hit({ origin: [3, 3, 0], direction: [0, 0, 1] }), null);
});

test('the shader library comes whole in each language', () => {
  for (const [language, word] of [
    ['wgsl', 'fn '],
    ['glsl', 'vec3'],
  ]) {
    const source = shaderSource(language);
    assert.ok(source.includes(word) && source.endsWith('\n'), language);
  }
});
