// Calls the C interface. Each function here ends by releasing what its arguments reserved.

import { InViewError } from '../error.js';
import type { ErrorKind } from '../error.js';
import type { Bounds, Ray, Vec3 } from '../values.js';
import { arrayAt, memory, release, reserve, textAt } from './memory.js';
import type { ArrayType } from './memory.js';
import { run } from './module.js';
import type { Argument, Pointer } from './module.js';

/** By the status in `inview.h`. */
const KINDS: Readonly<Partial<Record<number, ErrorKind>>> = {
  1: 'notFinite',
  2: 'indexOutOfRange',
  3: 'staleId',
  4: 'impossibleCamera',
  5: 'invalidInput',
  6: 'unsupported',
  10: 'outOfMemory',
};
const SHORT_BUFFER = 8;
const LIST_BYTES = 1 << 15;

function check(status: number): void {
  if (status !== 0)
    throw new InViewError(KINDS[status] ?? 'internal', textAt(run('last_error') >>> 0));
}

/** Calls without releasing, for one call that prepares another's arguments. */
export function invoke(name: string, ...args: Argument[]): void {
  check(run(name, ...args));
}

/** Gives what `action` does, and then releases. */
export function scoped<T>(action: () => T): T {
  try {
    return action();
  } finally {
    release();
  }
}

/** A call with no result. */
export function call(name: string, ...args: Argument[]): void {
  try {
    check(run(name, ...args));
  } finally {
    release();
  }
}

function answer<T>(name: string, args: Argument[], size: number, read: (out: Pointer) => T): T {
  return scoped(() => {
    const out = reserve(size);
    invoke(name, ...args, out);
    return read(out);
  });
}

export function byteFrom(name: string, ...args: Argument[]): number {
  return answer(name, args, 1, (out) => memory().getUint8(out));
}

export function flagFrom(name: string, ...args: Argument[]): boolean {
  return byteFrom(name, ...args) !== 0;
}

/** A count, an enum or a handle. */
export function wordFrom(name: string, ...args: Argument[]): number {
  return answer(name, args, 4, (out) => memory().getUint32(out, true));
}

export function idFrom(name: string, ...args: Argument[]): bigint {
  return answer(name, args, 8, (out) => memory().getBigUint64(out, true));
}

export function realFrom(name: string, ...args: Argument[]): number {
  return realsFrom(1, name, ...args)[0];
}

export type Tuple<N extends number, Built extends number[] = []> = N extends 1 | 2 | 3 | 4
  ? Built['length'] extends N
    ? Built
    : Tuple<N, [...Built, number]>
  : number[];

export function realsAt<N extends number>(count: N, pointer: Pointer): Tuple<N> {
  return Array.from(arrayAt(Float64Array, pointer, count)) as Tuple<N>;
}

export function realsFrom<N extends number>(count: N, name: string, ...args: Argument[]): Tuple<N> {
  return answer(name, args, count * 8, (out) => realsAt(count, out));
}

/** For a call that also says whether it found an answer. */
export function realsIfFound<N extends number>(
  count: N,
  name: string,
  ...args: Argument[]
): Tuple<N> | null {
  const out = reserve(count * 8);
  return answer(name, [...args, out], 1, (found) =>
    memory().getUint8(found) ? realsAt(count, out) : null,
  );
}

/** For a call that gives several items of `width` numbers, with a bit for each that is present. */
export function presentFrom<N extends number>(
  width: N,
  name: string,
  ...args: Argument[]
): (Tuple<N> | null)[] {
  const numbers = 24;
  const out = reserve(numbers * 8);
  return answer(name, [...args, out], 4, (bits) =>
    Array.from({ length: numbers / width }, (_, at) =>
      (memory().getUint32(bits, true) >> at) & 1 ? realsAt(width, out + at * width * 8) : null,
    ),
  );
}

function halvesFrom(name: string, args: Argument[]): [Vec3, Vec3] {
  return answer(name, args, 48, (out) => [realsAt(3, out), realsAt(3, out + 24)]);
}

export function boundsFrom(name: string, ...args: Argument[]): Bounds {
  const [min, max] = halvesFrom(name, args);
  return { min, max };
}

export function rayFrom(name: string, ...args: Argument[]): Ray {
  const [origin, direction] = halvesFrom(name, args);
  return { origin, direction };
}

interface Sliceable<A> {
  slice(): A;
}

/** The shape of a list's items, and how many to make room for at the first try. */
export interface List<A> {
  readonly type: ArrayType<A>;
  readonly width?: number;
  readonly room?: number;
}

/** Lists without releasing. */
export function invokeList<A extends Sliceable<A>>(
  list: List<A>,
  name: string,
  ...args: Argument[]
): A {
  const { type, width = 1 } = list;
  const itemSize = width * type.BYTES_PER_ELEMENT;
  const count = reserve(4);
  for (let room = Math.max(list.room ?? Math.floor(LIST_BYTES / itemSize), 1); ;) {
    const out = reserve(room * itemSize);
    const status = run(name, ...args, out, room, count);
    room = memory().getUint32(count, true);
    if (status === SHORT_BUFFER) continue;
    check(status);
    return arrayAt(type, out, room * width).slice();
  }
}

export function listFrom<A extends Sliceable<A>>(
  list: List<A>,
  name: string,
  ...args: Argument[]
): A {
  return scoped(() => invokeList(list, name, ...args));
}

export function idsFrom(name: string, ...args: Argument[]): BigUint64Array {
  return listFrom({ type: BigUint64Array }, name, ...args);
}

/** A list whose items are `width` numbers each. */
export function tuplesFrom<N extends number>(
  type: ArrayType<Float64Array> | ArrayType<Int32Array>,
  width: N,
  name: string,
  ...args: Argument[]
): Tuple<N>[] {
  const flat = listFrom<Float64Array | Int32Array>({ type, width }, name, ...args);
  const itemAt = (_: unknown, at: number) =>
    Array.from(flat.subarray(at * width, (at + 1) * width)) as Tuple<N>;
  return Array.from({ length: flat.length / width }, itemAt);
}

export function textFrom(name: string, ...args: Argument[]): string {
  return new TextDecoder().decode(listFrom({ type: Uint8Array }, name, ...args).subarray(0, -1));
}

/** For a batch with one answer for each of `count` items. */
export function answersFrom<A extends Sliceable<A>>(
  type: ArrayType<A>,
  count: number,
  name: string,
  ...args: Argument[]
): A {
  return scoped(() => {
    const out = reserve(count * type.BYTES_PER_ELEMENT);
    invoke(name, ...args, out, count);
    return arrayAt(type, out, count).slice();
  });
}
