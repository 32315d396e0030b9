// Draw calls, times and counts.

import { FATES } from '../census.js';
import type { Census } from '../census.js';
import { contextOf, element, figure, paint, write } from '../page.js';
import type { Cost } from '../stage.js';

const BARS = 120;

export class Figures {
  private readonly chart = contextOf(element<HTMLCanvasElement>('history'));
  private readonly history: Cost[] = [];
  /** The frames since the figures were last shown. */
  private fresh: { cost: Cost; interval: number | null }[] = [];

  /** `interval` is the seconds since the frame before, if that was drawn too. */
  record(cost: Cost, interval: number | null): void {
    if (this.history.push(cost) > BARS) this.history.shift();
    // Frames with culling and without are never averaged together.
    const wasCulled = this.fresh.at(-1)?.cost.cullMs !== null;
    if (wasCulled !== (cost.cullMs !== null)) this.fresh = [];
    this.fresh.push({ cost, interval });
  }

  show(census: Census): void {
    for (const fate of FATES) {
      const count = census.having(fate).length;
      write(`${fate}-count`, figure(count));
      element(`${fate}-share`).style.flexGrow = String(count);
    }
    const frames = this.fresh.splice(0);
    const last = frames.at(-1)?.cost;
    if (!last) return;
    const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
    const intervals = frames.flatMap(({ interval }) => interval ?? []);
    const cullTimes = frames.flatMap(({ cost }) => cost.cullMs ?? []);
    write('calls', figure(last.calls));
    write('triangles', figure(last.triangles));
    write('render-ms', figure(mean(frames.map(({ cost }) => cost.renderMs)), 1));
    write('cull-ms', cullTimes.length > 0 ? `${figure(mean(cullTimes), 1)} ms` : 'off');
    write('rate', intervals.length > 0 ? figure(1 / mean(intervals), 1) : 'at rest');
    this.drawHistory();
  }

  /** A bar for each frame: blue with culling, whose part is white, and orange without. */
  private drawHistory(): void {
    const { chart, history } = this;
    const { width, height } = chart.canvas;
    const times = history.map(({ renderMs }) => renderMs).sort((a, b) => a - b);
    // One slow frame should not flatten the rest.
    const perMs = (0.85 * height) / Math.max(times[Math.floor(0.95 * (times.length - 1))], 1);
    const [culled, plain] = [paint('kept'), paint('hidden')];
    chart.clearRect(0, 0, width, height);
    history.forEach(({ renderMs, cullMs }, at) => {
      const left = ((BARS - history.length + at) * width) / BARS;
      chart.fillStyle = cullMs === null ? plain : culled;
      chart.fillRect(left, height, width / BARS - 1, -renderMs * perMs);
      chart.fillStyle = '#fff';
      chart.fillRect(left, height, width / BARS - 1, -(cullMs ?? 0) * perMs);
    });
  }
}
