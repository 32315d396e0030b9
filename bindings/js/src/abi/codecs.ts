// How each C type is written to and read from the module's memory.

import type * as values from '../values.js';
import { pointerTo } from './handle.js';
import type { Handle, HandlePointer } from './handle.js';
import type { HandleKind } from './generated/names.js';
import { checkedId, invalid, numbersOf } from './input.js';
import type { Numbers } from './input.js';
import { memory } from './memory.js';
import type { Pointer } from './module.js';

export interface Writer<T> {
  /** In bytes. */
  readonly size: number;
  write(at: Pointer, value: T): void;
}

export interface Reader<T> {
  readonly size: number;
  read(at: Pointer): T;
}

export type Codec<In, Out = In> = Writer<In> & Reader<Out>;

/** An array of exactly `N` numbers, for the short lengths that vectors have. */
export type Tuple<N extends number, Built extends number[] = []> = N extends 1 | 2 | 3 | 4
  ? Built['length'] extends N
    ? Built
    : Tuple<N, [...Built, number]>
  : number[];

const LITTLE_ENDIAN = true;

export const U8: Codec<number> = {
  size: 1,
  write: (at, value) => memory().setUint8(at, value),
  read: (at) => memory().getUint8(at),
};

export const BOOL: Codec<boolean> = {
  size: U8.size,
  write: (at, value) => U8.write(at, value ? 1 : 0),
  read: (at) => U8.read(at) !== 0,
};

export const U32: Codec<number> = {
  size: 4,
  write: (at, value) => memory().setUint32(at, value, LITTLE_ENDIAN),
  read: (at) => memory().getUint32(at, LITTLE_ENDIAN),
};

export const I32: Codec<number> = { ...U32, read: (at) => U32.read(at) | 0 };

export const U64: Codec<bigint> = {
  size: 8,
  write: (at, value) => memory().setBigUint64(at, checkedId(value), LITTLE_ENDIAN),
  read: (at) => memory().getBigUint64(at, LITTLE_ENDIAN),
};

export const F64: Codec<number> = {
  size: 8,
  write: (at, value) => memory().setFloat64(at, value, LITTLE_ENDIAN),
  read: (at) => memory().getFloat64(at, LITTLE_ENDIAN),
};

/** A fixed array. It takes a vector or a matrix in any of the forms that users may give. */
export function numbers<N extends number>(item: Codec<number>, count: N): Codec<Numbers, Tuple<N>> {
  return {
    size: count * item.size,
    write(at, value) {
      const given = numbersOf(value, count);
      for (let place = 0; place < count; place++) item.write(at + place * item.size, given[place]);
    },
    read(at) {
      const found: number[] = [];
      for (let place = 0; place < count; place++) found.push(item.read(at + place * item.size));
      return found as Tuple<N>;
    },
  };
}

export const VEC2 = numbers(F64, 2);
export const VEC3 = numbers(F64, 3);
export const VEC4 = numbers(F64, 4);
export const MATRIX = numbers(F64, 16);

export const PLANE: Codec<values.Plane<values.Vec3Like>, values.Plane> = {
  size: VEC3.size + F64.size,
  write(at, { normal, distance }) {
    VEC3.write(at, normal);
    F64.write(at + VEC3.size, distance);
  },
  read: (at) => ({ normal: VEC3.read(at), distance: F64.read(at + VEC3.size) }),
};

export const BOUNDS: Codec<values.Bounds<values.Vec3Like>, values.Bounds> = {
  size: 2 * VEC3.size,
  write(at, { min, max }) {
    VEC3.write(at, min);
    VEC3.write(at + VEC3.size, max);
  },
  read: (at) => ({ min: VEC3.read(at), max: VEC3.read(at + VEC3.size) }),
};

export const RAY: Codec<values.Ray<values.Vec3Like>, values.Ray> = {
  size: 2 * VEC3.size,
  write(at, { origin, direction }) {
    VEC3.write(at, origin);
    VEC3.write(at + VEC3.size, direction);
  },
  read: (at) => ({ origin: VEC3.read(at), direction: VEC3.read(at + VEC3.size) }),
};

/** A pointer to a handle. What is read has no owner yet, so it is only the address. */
export function handle<Kind extends HandleKind>(
  kind: Kind,
): Codec<Handle<Kind>, HandlePointer<Kind>> {
  return {
    size: U32.size,
    write: (at, value) => U32.write(at, pointerTo(value, kind)),
    read: (at) => U32.read(at) as HandlePointer<Kind>,
  };
}

/** A C enum, whose members are strings in JavaScript. */
export class Enum<Name extends string> implements Codec<Name> {
  readonly size: number;
  readonly #stored: Codec<number>;
  readonly #numbers: ReadonlyMap<Name, number>;
  readonly #names: ReadonlyMap<number, Name>;

  constructor(stored: Codec<number>, numbers: Record<Name, number>) {
    const members = Object.entries(numbers) as [Name, number][];
    this.size = stored.size;
    this.#stored = stored;
    this.#numbers = new Map(members);
    this.#names = new Map(members.map(([name, number]) => [number, name]));
  }

  /** Throws if `name` is no member. */
  numberOf(name: Name): number {
    const number = this.#numbers.get(name);
    if (number !== undefined) return number;
    throw invalid(`"${name}" is not one of ${[...this.#numbers.keys()].join(', ')}`);
  }

  /** Returns `name`, after the same check. */
  checked(name: Name): Name {
    this.numberOf(name);
    return name;
  }

  find(number: number): Name | undefined {
    return this.#names.get(number);
  }

  /** For a number that the module gave, which is always a member's. */
  nameOf(number: number): Name {
    return this.find(number) as Name;
  }

  write(at: Pointer, name: Name): void {
    this.#stored.write(at, this.numberOf(name));
  }

  read(at: Pointer): Name {
    return this.nameOf(this.#stored.read(at));
  }
}
