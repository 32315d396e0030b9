// A picture of the occlusion buffer: near is light, far is dark, and what no occluder covers is black.

import type { Frame } from 'inview';
import * as THREE from 'three';
import { contextOf, element, write } from '../page.js';

const MAX_WIDTH = 512;
const SHADES = 256;
const STOPS = [0xfff6d8, 0x9fdcb8, 0x43a5c0, 0x3a63ad, 0x33286b].map((hex) => new THREE.Color(hex));
const RAMP = Array.from({ length: SHADES }, (_, shade) => {
  const at = (shade / SHADES) * (STOPS.length - 1);
  const stop = Math.floor(at);
  return STOPS[stop]
    .clone()
    .lerp(STOPS[stop + 1], at - stop)
    .getHex();
});

export function showBuffer(frame: Frame | null): void {
  if (!element<HTMLDetailsElement>('buffer-card').open) return;
  const canvas = element<HTMLCanvasElement>('buffer');
  const context = contextOf(canvas);
  if (!frame) {
    context.clearRect(0, 0, canvas.width, canvas.height);
    write('buffer-note', 'off');
    return;
  }
  const { width, height, depths } = frame.occlusionImage();
  write('buffer-note', `${width} × ${height}`);
  const step = Math.ceil(width / MAX_WIDTH);
  const picture = new ImageData(Math.ceil(width / step), Math.ceil(height / step));
  const logs = new Float32Array(picture.width * picture.height);
  let [nearest, farthest, next] = [Infinity, -Infinity, 0];
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      const log = (logs[next++] = Math.log(depths[y * width + x]));
      if (!Number.isFinite(log)) continue;
      nearest = Math.min(nearest, log);
      farthest = Math.max(farthest, log);
    }
  }
  const pixels = new DataView(picture.data.buffer);
  const perLog = (SHADES - 1) / Math.max(farthest - nearest, 1);
  logs.forEach((log, at) => {
    if (!Number.isFinite(log)) return;
    pixels.setUint32(4 * at, (RAMP[Math.floor((log - nearest) * perLog)] << 8) | 0xff);
  });
  Object.assign(canvas, { width: picture.width, height: picture.height });
  context.putImageData(picture, 0, 0);
}
