// The card that describes the picked object.

import type { Culler, PickResult } from 'inview/three';
import * as THREE from 'three';
import type { Census, Fate, Item } from '../census.js';
import { element, figure, write } from '../page.js';

export class Picked {
  private index: number | undefined;
  private explained: Fate | null = null;

  constructor(
    private readonly census: Census,
    private readonly culler: Culler,
  ) {
    this.choose(null);
  }

  get item(): Item | undefined {
    return this.index === undefined ? undefined : this.census.items[this.index];
  }

  choose(hit: PickResult | null): void {
    this.index = hit ? this.census.indexOf(hit.object, hit.instanceId ?? 0) : undefined;
    this.explained = null;
    const { item } = this;
    element('pick').hidden = !item;
    if (!hit || !item) return;
    const { mesh, instance, shape } = item;
    const name = mesh.name || 'Unnamed mesh';
    write(
      'pick-name',
      mesh instanceof THREE.InstancedMesh ? `${name}, instance ${instance}` : name,
    );
    const triangles = (shape.index ?? shape.attributes.position).count / 3;
    const place = hit.point.toArray().map((value) => figure(value, 1));
    const facts = [
      `${figure(triangles)} triangles`,
      `hit ${figure(hit.distance, 1)} m away, at (${place.join(', ')})`,
    ];
    write('pick-facts', facts.join(' · '));
    write('pick-verdict', '');
  }

  /** Makes the next `explain` ask again. An object may stay kept, or stay hidden, for a new reason. */
  expireVerdict(): void {
    this.explained = null;
  }

  /** Says why it was kept or culled. Asking is slow, so that waits until its fate changes or its verdict expires. */
  explain(): void {
    const { index, item } = this;
    if (index === undefined || !item) return;
    const fate = this.census.fateOf(index);
    if (fate === this.explained) return;
    this.explained = fate;
    const verdict = this.culler.why(item.mesh, item.instance);
    write('pick-verdict', verdict[0].toUpperCase() + verdict.slice(1));
    element('pick-verdict').className = fate;
  }
}
