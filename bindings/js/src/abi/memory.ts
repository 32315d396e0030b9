// Room in the module's memory for one call's arguments and results.

import { InViewError } from '../error.js';
import { free, run, wasm } from './module.js';
import type { Pointer } from './module.js';

const SCRATCH_SIZE = 1 << 16;
const MAX_SIZE = 2 ** 31 - 16;

let scratch = 0;
let used = 0;
/** What did not fit in the scratch space. */
const blocks: [Pointer, number][] = [];
let bytes = new Uint8Array(0);
let view = new DataView(bytes.buffer);

/** The module's memory. Any call may grow it, which leaves earlier views empty. */
export function memory(): DataView {
  if (bytes.length === 0) {
    bytes = new Uint8Array(wasm().memory.buffer);
    view = new DataView(bytes.buffer);
  }
  return view;
}

function allocate(size: number): Pointer {
  const pointer = size <= MAX_SIZE ? run('alloc', size) >>> 0 : 0;
  if (pointer === 0)
    throw new InViewError('outOfMemory', `not enough memory for ${size} more bytes`);
  return pointer;
}

/** `size` bytes of any content, aligned to 16, that last until {@link release}. */
export function reserve(size: number): Pointer {
  if (used + size > SCRATCH_SIZE) {
    const pointer = allocate(size);
    blocks.push([pointer, size]);
    return pointer;
  }
  const pointer = (scratch ||= allocate(SCRATCH_SIZE)) + used;
  used += Math.ceil(size / 16) * 16;
  return pointer;
}

export function release(): void {
  used = 0;
  for (let block; (block = blocks.pop());) free('free', ...block);
}

export interface ArrayType<A> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, offset: number, length: number): A;
}

/** A view of `length` numbers at `pointer`, to be used before the next call or reservation. */
export function arrayAt<A>(type: ArrayType<A>, pointer: Pointer, length: number): A {
  return new type(memory().buffer as ArrayBuffer, pointer, length);
}

export function textAt(pointer: Pointer): string {
  const rest = new Uint8Array(memory().buffer, pointer);
  return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
}
