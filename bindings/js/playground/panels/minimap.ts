// The level from above, with the camera's footprint and what was kept and hidden.

import { Footprint } from 'inview';
import type { Camera, Vec2, Vec3 } from 'inview';
import * as THREE from 'three';
import type { Census } from '../census.js';
import type { Level } from '../levels/level.js';
import { contextOf, element, figure, paint, write } from '../page.js';
import type { Stage } from '../stage.js';
import { MAP_SIDE, Zone } from './zone.js';

export class Minimap {
  /** The camera's footprint in world space, cut to the map. */
  footprint: Vec3[] = [];
  private readonly zone: Zone;
  private readonly context = contextOf(element<HTMLCanvasElement>('map'));
  private readonly plan = contextOf(document.createElement('canvas'));
  /** The x and z that it covers. */
  private readonly square = new THREE.Box2();
  private ground = 0;

  /** `clicked` gets the x and z of a click beside the polygon's handles. */
  constructor(clicked: (place: THREE.Vector2) => void) {
    this.zone = new Zone(([x, y]) => {
      const size = this.square.getSize(new THREE.Vector2());
      clicked(new THREE.Vector2(x, y).divideScalar(MAP_SIDE).multiply(size).add(this.square.min));
    });
  }

  /** Takes the picture that lies under everything else. */
  drawBackground({ bounds, ground }: Level, stage: Stage): void {
    const [center, size] = [
      bounds.getCenter(new THREE.Vector3()),
      bounds.getSize(new THREE.Vector3()),
    ];
    const side = Math.max(size.x, size.z, size.y);
    this.square.setFromCenterAndSize(
      new THREE.Vector2(center.x, center.z),
      new THREE.Vector2(side, side),
    );
    this.ground = ground;
    const { plan } = this;
    const { width, height } = this.context.canvas;
    Object.assign(plan.canvas, { width, height });
    plan.filter = 'saturate(0.35) brightness(0.7)';
    plan.drawImage(stage.drawPlan(this.square, width), 0, 0);
  }

  showCamera(camera: Camera): void {
    const { min, max } = this.square;
    const footprint = new Footprint(camera, { height: this.ground, map: { min, max } });
    const outline = footprint.onMinimap(min, max, [MAP_SIDE, MAP_SIDE]);
    element('footprint').setAttribute('points', outline.join(' '));
    write('area', `${figure(footprint.area, footprint.area < 10 ? 2 : 0)} m²`);
    this.footprint = footprint.polygon;
    footprint.dispose();

    const { eye, forward } = camera;
    const place = this.toMap(eye[0], eye[2]).map((at) => THREE.MathUtils.clamp(at, 0, MAP_SIDE));
    const heading = THREE.MathUtils.radToDeg(Math.atan2(forward[2], forward[0]));
    element('eye').setAttribute('transform', `translate(${place.join()}) rotate(${heading})`);
  }

  showFates(census: Census): void {
    const { context, square } = this;
    const { boxes } = census;
    const { width, height } = context.canvas;
    const scale = width / (square.max.x - square.min.x);
    context.globalAlpha = 1;
    context.drawImage(this.plan.canvas, 0, 0, width, height);
    for (const fate of ['hidden', 'kept'] as const) {
      context.fillStyle = paint(fate);
      context.globalAlpha = fate === 'kept' ? 1 : 0.5;
      for (const index of census.having(fate)) {
        const x = (boxes[6 * index] + boxes[6 * index + 3]) / 2 - square.min.x;
        const z = (boxes[6 * index + 2] + boxes[6 * index + 5]) / 2 - square.min.y;
        context.fillRect(Math.round(x * scale) - 1, Math.round(z * scale) - 1, 3, 3);
      }
    }
  }

  /** Tests the ground that a ray through the 3D view meets, if there is one. */
  pointAlong(ray: THREE.Ray | null): void {
    const plane = new THREE.Plane(new THREE.Vector3(0, 1, 0), -this.ground);
    const point = ray?.intersectPlane(plane, new THREE.Vector3());
    this.zone.point(point ? this.toMap(point.x, point.z) : null);
  }

  private toMap(x: number, z: number): Vec2 {
    const share = this.square.getParameter(new THREE.Vector2(x, z), new THREE.Vector2());
    return share.multiplyScalar(MAP_SIDE).toArray();
  }
}
