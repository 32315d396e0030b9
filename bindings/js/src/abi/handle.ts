// Ownership of what lives in the module's memory.

import { invalid } from './input.js';
import { free } from './module.js';
import type { Pointer } from './module.js';

interface Owned {
  readonly kind: string;
  readonly pointer: Pointer;
}

const owned = new WeakMap<Handle, Owned>();
const forgotten = new FinalizationRegistry<Owned>(freeOwned);

function freeOwned({ kind, pointer }: Owned): void {
  free(`${kind}_free`, pointer);
}

/** Something in the WebAssembly module's memory. It is freed when collected as garbage, or sooner by {@link dispose}. */
export abstract class Handle {
  protected constructor(kind: string, pointer: Pointer) {
    const held = { kind, pointer };
    owned.set(this, held);
    forgotten.register(this, held, held);
  }

  /** Frees it now. Any later use throws, but for disposing it again. */
  dispose(): void {
    const held = owned.get(this);
    if (!held) return;
    owned.delete(this);
    forgotten.unregister(held);
    freeOwned(held);
  }
}

/** The address of `handle`. The module cannot tell one kind from another, or a freed one. */
export function pointerTo(handle: Handle, kind: string): Pointer {
  const held = owned.get(handle);
  if (held?.kind === kind) return held.pointer;
  const isDisposed = !held && handle instanceof Handle;
  throw invalid(
    isDisposed
      ? `this ${kind} has been disposed`
      : `expected one of InView's own objects: a ${kind}`,
  );
}
