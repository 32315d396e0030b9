// Ownership of what lives in the module's memory.

import type { HandleKind } from './generated/names.js';
import { invalid } from './input.js';
import { isReady, wasm } from './module.js';
import type { Pointer } from './module.js';

/** The address of a handle that the module has just made. Its kind exists only for the compiler. */
export type HandlePointer<Kind extends HandleKind> = Pointer & { readonly kind: Kind };

interface Owned {
  readonly kind: HandleKind;
  readonly pointer: Pointer;
}

const owned = new WeakMap<object, Owned>();
const finalizer = new FinalizationRegistry<Owned>(freeOwned);

function freeOwned({ kind, pointer }: Owned): void {
  // Once the module has stopped, there is nothing to free.
  if (isReady()) wasm()[`inview_${kind}_free`](pointer);
}

/** Something in the WebAssembly module's memory. It is freed when collected as garbage, or sooner by {@link dispose}. */
export abstract class Handle<Kind extends HandleKind> {
  /** Never set. It makes the compiler tell one kind of handle from another. */
  declare protected readonly handleKind: Kind;

  protected constructor(kind: Kind, pointer: HandlePointer<Kind>) {
    const held = { kind, pointer };
    owned.set(this, held);
    finalizer.register(this, held, held);
  }

  /** Frees it now. Any later use throws, except another `dispose`. */
  dispose(): void {
    const held = owned.get(this);
    if (!held) return;
    owned.delete(this);
    finalizer.unregister(held);
    freeOwned(held);
  }
}

/** The address of `handle`. It is checked here, as the module cannot detect a wrong or freed one. */
export function pointerTo<Kind extends HandleKind>(handle: Handle<Kind>, kind: Kind): Pointer {
  const held = owned.get(handle);
  if (held?.kind === kind) return held.pointer;
  const isDisposed = !held && handle instanceof Handle;
  throw invalid(
    isDisposed
      ? `this ${kind} has been disposed`
      : `expected one of InView's own objects: a ${kind}`,
  );
}
