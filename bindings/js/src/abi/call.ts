// What the generated wrappers are made of: passing arguments, checking the status, fetching results.

import { InViewError } from '../error.js';
import { U32 } from './codecs.js';
import type { Reader, Tuple, Writer } from './codecs.js';
import { ERROR_KIND, INVIEW_ERROR_SHORT_BUFFER, INVIEW_OK } from './generated/enums.js';
import { invalid } from './input.js';
import { arrayAt, reserve, scoped, textAt } from './memory.js';
import type { ArrayType, TypedArray } from './memory.js';
import { wasm } from './module.js';
import type { Pointer } from './module.js';

/** The first guess at a list's size. It is half the scratch space, so most lists allocate nothing. */
const LIST_BYTES = 1 << 15;

type Status = number;

export function check(status: Status): void {
  if (status === INVIEW_OK) return;
  const kind = ERROR_KIND.find(status) ?? 'internal';
  throw new InViewError(kind, textAt(wasm().inview_last_error() >>> 0));
}

/** Copies a value into the module's memory, for the current scope. */
export function put<T>(writer: Writer<T>, value: T): Pointer {
  const pointer = reserve(writer.size);
  writer.write(pointer, value);
  return pointer;
}

/** The same for several values, one after another. */
export function putAll<T>(writer: Writer<T>, values: ArrayLike<T>): Pointer {
  // Anything without a length would pass as an empty list.
  if (typeof values.length !== 'number') throw invalid('expected an array');
  const first = reserve(values.length * writer.size);
  for (let at = 0; at < values.length; at++) writer.write(first + at * writer.size, values[at]);
  return first;
}

/** The same for plain numbers, which a typed array copies in one step. */
export function copy<T>(type: ArrayType<TypedArray<T>>, values: ArrayLike<T>): Pointer {
  const pointer = reserve(values.length * type.BYTES_PER_ELEMENT);
  arrayAt(type, pointer, values.length).set(values);
  return pointer;
}

/** Makes a call that has no result. */
export function run(invoke: () => Status): void {
  scoped(() => check(invoke()));
}

/** Makes a call that writes one value at `out`. */
export function result<T>(reader: Reader<T>, invoke: (out: Pointer) => Status): T {
  return scoped(() => {
    const out = reserve(reader.size);
    check(invoke(out));
    return reader.read(out);
  });
}

/** Makes a call that writes an answer for each of `capacity` items. */
export function batch<A extends { slice(): A }>(
  type: ArrayType<A>,
  capacity: number,
  invoke: (out: Pointer, capacity: number) => Status,
): A {
  return scoped(() => {
    const out = reserve(capacity * type.BYTES_PER_ELEMENT);
    check(invoke(out, capacity));
    return arrayAt(type, out, capacity).slice();
  });
}

export interface ListShape<A> {
  readonly type: ArrayType<A>;
  /** The numbers in one item. */
  readonly width: number;
  /** How many items to reserve memory for at the first try. */
  readonly expectedCount: number | undefined;
}

type ListCall = (out: Pointer, capacity: number, count: Pointer) => Status;

/** Makes a call that lists items, and repeats it if they did not fit. They last for the current scope. */
function fill(itemSize: number, expectedCount: number | undefined, invoke: ListCall) {
  const count = reserve(U32.size);
  let capacity = Math.max(expectedCount ?? Math.floor(LIST_BYTES / itemSize), 1);
  for (;;) {
    const first = reserve(capacity * itemSize);
    const status = invoke(first, capacity, count);
    capacity = U32.read(count);
    if (status === INVIEW_ERROR_SHORT_BUFFER) continue;
    check(status);
    return { first, length: capacity };
  }
}

/** Makes a call that lists numbers. */
export function list<A extends { slice(): A }>(
  { type, width, expectedCount }: ListShape<A>,
  invoke: ListCall,
): A {
  return scoped(() => {
    const { first, length } = fill(width * type.BYTES_PER_ELEMENT, expectedCount, invoke);
    return arrayAt(type, first, length * width).slice();
  });
}

/** Makes a call that lists structs. */
export function listOf<T>(
  reader: Reader<T>,
  expectedCount: number | undefined,
  invoke: ListCall,
): T[] {
  return scoped(() => {
    const { first, length } = fill(reader.size, expectedCount, invoke);
    return Array.from({ length }, (_, at) => reader.read(first + at * reader.size));
  });
}

/** Splits a flat list into items of `width` numbers. */
export function tuples<N extends number>(
  flat: Float64Array | Int32Array | number[],
  width: N,
): Tuple<N>[] {
  const itemAt = (_: unknown, at: number) =>
    Array.from(flat.slice(at * width, (at + 1) * width)) as Tuple<N>;
  return Array.from({ length: flat.length / width }, itemAt);
}

/** Decodes a list of UTF-8 bytes that ends with a zero. */
export function text(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, -1));
}
