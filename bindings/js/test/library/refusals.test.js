import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera, Footprint, Fov, Mesh, Polygon, Scene, View } from 'inview';
import { CUBE, FAN, QUAD, SCREEN, moved, refused, square, wallAndBox } from './fixtures.js';

test("the library's errors keep their kind and message, and change nothing", () => {
  const { scene, wall, box } = wallAndBox();
  refused(() => new Mesh([0, 0, NaN, 1, 0, 0, 0, 1, 0]), 'notFinite', /finite/);
  refused(() => new Mesh(QUAD, [0, 1, 4]), 'indexOutOfRange', /4/);
  refused(() => square([5, 1]), 'impossibleCamera', /far/);
  refused(
    () => scene.addAll([{ bounds: CUBE }, { bounds: CUBE, at: [NaN, 0, 0] }]),
    'notFinite',
    /finite/,
  );
  scene.remove(box);
  refused(() => scene.setTransforms([wall, box], [moved(1, 1, 1), moved(1, 1, 1)]), 'staleId', /./);
  assert.deepEqual([scene.size, scene.transform(wall)], [1, moved(0, 0, -5, 4)]);
});

test('what WebAssembly would convert in silence is refused', () => {
  const { scene, wall } = wallAndBox();
  const mistakes = [
    [() => new View(100.5, 100), /width must be a whole number/],
    [() => new Mesh(QUAD, [0, 1, -2]), /an index must be/],
    [() => new Mesh(QUAD.slice(1), FAN), /11 numbers/],
    [() => new Mesh(), /expected an array/],
    [() => scene.remove(0), /an id is a bigint/],
    [() => scene.remove(wall + 2n ** 64n), /an id is a bigint/],
    [() => scene.add({ bounds: CUBE, position: [0, 0, 0] }), /no option "position"/],
    [() => scene.add({ bounds: CUBE, at: [0, 0] }), /expected 3 numbers/],
    [() => scene.add({ bounds: CUBE, userData: -1 }), /user data/],
    [() => scene.setSurfaces(wall, ['glass']), /"glass" is not one of oneSided/],
    [() => scene.setLayers(wall, 2 ** 32), /layers/],
    [() => scene.pick(square(), { ...SCREEN, left: 3 }, [0, 0]), /no option "left"/],
    [() => Camera.perspective(60, 1, [0.1, 10]), /Fov/],
    [() => Camera.perspective(Fov.verticalDegrees(60), 1, 0.1, 10), /expected 2 numbers/],
    [() => Camera.orthographic(1, 1, [0.1, 10, 5]), /expected 2 numbers/],
    [() => square().withClipPlanes({ normal: [0, 1, 0], distance: 0 }), /expected an array/],
    [() => square().projectionMatrix(), /clip space/],
    [() => new Footprint(square()).containsPoints([0, 0], 4), /dimensions/],
    [() => new Polygon([0, 0, 1, 0, 0, 1], { rule: 'odd' }), /evenOdd/],
  ];
  for (const [mistake, message] of mistakes) refused(mistake, 'invalidInput', message);
  assert.equal(scene.size, 2);
});

test('a handle of the wrong kind, a disposed one and an old frame are refused', () => {
  const [scene, view, camera] = [new Scene(), new View(8, 8), square()];
  refused(() => view.cull(camera, scene), 'invalidInput', /a scene/);
  refused(() => view.cull(scene), 'invalidInput', /a camera/);
  const first = view.cull(scene, camera);
  const second = view.cull(scene, camera);
  refused(() => first.visible(), 'invalidInput', /frame is over/);
  view.dispose();
  view.dispose();
  refused(() => second.visible(), 'invalidInput', /view has been disposed/);
});
