// Uses each of the playground's features once, as a visitor would.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { openPage } from '../browser.js';

const EXPORTS = join(import.meta.dirname, '../../../../crates/inview-gltf/tests/exports');
const MARKUP = '<img src=x onerror=alert(1)>';
const viewport = { width: 780, height: 560 };

const { page, errors, close } = await openPage(join(import.meta.dirname, '../../playground'), {
  query: '?blocks=4',
  viewport,
});
page.setDefaultTimeout(60_000);
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const textOf = (id) => page.textContent(`#${id}`);
const countOf = async (id) => Number((await textOf(id)).replaceAll(',', ''));
const pointsOf = (id) => page.getAttribute(`#${id}`, 'points');
/** Waits until an element's text matches, and gives it. */
const shown = (id, hasText) => page.locator(`#${id}`, { hasText }).textContent();
const clickCenter = () => page.mouse.click(viewport.width / 2, viewport.height / 2);

async function choose(name, text) {
  await page.setInputFiles('#files', { name, mimeType: '', buffer: Buffer.from(text) });
  return shown('message', name);
}

/** A glTF file with one triangle in front of a camera. */
function triangleNamed(name) {
  const data = Buffer.from(Float32Array.of(-1, -1, -3, 1, -1, -3, 0, 1, -3).buffer);
  const box = { min: [-1, -1, -3], max: [1, 1, -3] };
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0, 1] }],
    nodes: [{ name, mesh: 0 }, { camera: 0 }],
    cameras: [{ type: 'perspective', perspective: { yfov: 1, znear: 0.1 } }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', ...box }],
    bufferViews: [{ buffer: 0, byteLength: data.length }],
    buffers: [{ uri: `data:;base64,${data.toString('base64')}`, byteLength: data.length }],
  });
}

test('culling saves draw calls, and can be switched off', async () => {
  await shown('buffer-note', '780 × 560');
  const culled = await countOf('calls');
  assert.equal(culled, await countOf('kept-count'));
  assert.ok((await countOf('hidden-count')) > 0);
  await page.keyboard.press('c');
  await shown('buffer-note', 'off');
  assert.ok((await countOf('calls')) > culled);
  await page.keyboard.press('c');
  await shown('buffer-note', '×');
});

test('the polygon follows its corners, and locates the pointer', async () => {
  const { x, y, width } = await page.locator('#marks').boundingBox();
  const moveTo = (across, down) => page.mouse.move(x + across * width, y + down * width);
  await moveTo(0.12, 0.3);
  assert.match(await textOf('location'), /outside/);
  await moveTo(30 / 256, 150 / 256);
  await page.mouse.down();
  await moveTo(0.05, 0.05);
  await page.mouse.up();
  await moveTo(0.12, 0.3);
  assert.match(await textOf('location'), /inside/);
});

test('a frozen camera keeps its footprint, and a click picks an object', async () => {
  const footprint = await pointsOf('footprint');
  assert.ok(footprint.split(' ').length >= 3);
  await page.keyboard.press('f');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await clickCenter();
  await shown('pick-verdict', /^(Visible|Kept|Hidden by|Outside)/);
  assert.equal(await pointsOf('footprint'), footprint);
});

test('names of files and objects stay text', async () => {
  assert.equal(
    await choose(`${MARKUP}.glb`, 'no scene'),
    `Cannot open ${MARKUP}.glb: it is neither GLB nor glTF; export it as one.`,
  );
  assert.equal(await choose(`${MARKUP}.gltf`, triangleNamed(MARKUP)), `Opened ${MARKUP}.gltf.`);
  await clickCenter();
  await shown('pick-verdict', 'Visible');
  assert.equal(await textOf('pick-name'), MARKUP);
  assert.equal(await page.locator('img[src=x]').count(), 0);
});

test('a compressed GLB opens', async () => {
  await page.setInputFiles('#files', join(EXPORTS, 'blender-draco.glb'));
  assert.equal(await shown('message', 'blender-draco'), 'Opened blender-draco.glb.');
});
