// A stack allocator in the module's memory, for one call's arguments and results.

import { InViewError } from '../error.js';
import { isReady, wasm } from './module.js';
import type { Pointer } from './module.js';

/** One page of WebAssembly memory. It is allocated once, and most calls need no more. */
const SCRATCH_SIZE = 1 << 16;
/** The alignment of `inview_alloc`, which suits any SIMD load. */
const ALIGNMENT = 16;
/** Rust allocates at most `isize::MAX` bytes, after rounding up to the alignment. */
const MAX_SIZE = 2 ** 31 - ALIGNMENT;

let scratch = 0;
let used = 0;
/** The reservations that did not fit in the scratch space. */
const blocks: { pointer: Pointer; size: number }[] = [];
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
  const pointer = size <= MAX_SIZE ? wasm().inview_alloc(size) >>> 0 : 0;
  if (pointer === 0)
    throw new InViewError('outOfMemory', `not enough memory for ${size} more bytes`);
  return pointer;
}

/** `size` bytes of any content, that last until the current {@link scoped} ends. */
export function reserve(size: number): Pointer {
  if (used + size > SCRATCH_SIZE) {
    const pointer = allocate(size);
    blocks.push({ pointer, size });
    return pointer;
  }
  const pointer = (scratch ||= allocate(SCRATCH_SIZE)) + used;
  used += Math.ceil(size / ALIGNMENT) * ALIGNMENT;
  return pointer;
}

/** Runs `action`, and then frees what it reserved. Scopes nest: a user's getter may call the library. */
export function scoped<T>(action: () => T): T {
  const usedBefore = used;
  const blocksBefore = blocks.length;
  try {
    return action();
  } finally {
    used = usedBefore;
    if (blocks.length > blocksBefore)
      for (const { pointer, size } of blocks.splice(blocksBefore))
        if (isReady()) wasm().inview_free(pointer, size);
  }
}

export interface TypedArray<T> {
  set(values: ArrayLike<T>): void;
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
