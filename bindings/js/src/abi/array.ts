// Batches of points, boxes, matrices or indices, which C takes as an `InviewArray`.

import type { Items, Strided } from '../values.js';
import { copy, put } from './call.js';
import { ARRAY } from './generated/structs.js';
import { checkedUints, invalid, joined, whole } from './input.js';
import type { Numbers } from './input.js';
import type { Pointer } from './module.js';

const ARRAY_TYPES = { f32: Float32Array, f64: Float64Array, u32: Uint32Array };

/** `count` items whose numbers are packed one after another. */
export interface NumberArray {
  readonly numbers: ArrayLike<number>;
  readonly count: number;
  readonly scalar: keyof typeof ARRAY_TYPES;
}

function isStrided(items: Items<Numbers>): items is Strided {
  return 'stride' in Object(items);
}

/** All the numbers of `items`, one after another. Float32 input stays float32. */
export function flattened(items: Items<Numbers>, width: number): ArrayLike<number> {
  if (isStrided(items)) {
    const { data } = items;
    const [stride, offset] = [
      whole(items.stride, 'a stride', width),
      whole(items.offset ?? 0, 'an offset'),
    ];
    const count = Math.max(Math.floor((data.length - offset - width) / stride) + 1, 0);
    const packed = data.slice(0, count * width);
    for (let at = 0; at < packed.length; at++)
      packed[at] = data[offset + Math.floor(at / width) * stride + (at % width)];
    return packed;
  }
  if (!('length' in Object(items)))
    throw invalid(`expected an array of items, with ${width} numbers in each`);
  if (typeof items[0] === 'object')
    return (items as readonly Numbers[]).flatMap((item) => joined(width, item));
  if (items.length % width !== 0)
    throw invalid(`${items.length} numbers are not a whole number of items of ${width}`);
  return items as ArrayLike<number>;
}

/** Items of `width` numbers each. */
export function itemArray(items: Items<Numbers>, width: number): NumberArray {
  const numbers = flattened(items, width);
  const scalar = numbers instanceof Float32Array ? 'f32' : 'f64';
  return { numbers, count: numbers.length / width, scalar };
}

export function indexArray(indices: ArrayLike<number>): NumberArray {
  return { numbers: checkedUints(indices, 'an index'), count: indices.length, scalar: 'u32' };
}

/** Copies an array into the module's memory, and returns the address of its `InviewArray`. */
export function putArray({ numbers, count, scalar }: NumberArray): Pointer {
  return put(ARRAY, { data: copy<number>(ARRAY_TYPES[scalar], numbers), count, stride: 0, scalar });
}
