// Loads the WebAssembly module.

import { InViewError } from '../error.js';

/** An address in the module's memory. */
export type Pointer = number;
export type Argument = number | bigint;

interface Instance {
  readonly memory: WebAssembly.Memory;
  /** The C interface, by the names in `inview.h` less their `inview_`. */
  readonly functions: Readonly<Record<string, (...args: Argument[]) => number>>;
}

/** Where the module comes from: its address, a response, its bytes, or the module compiled. */
export type ModuleSource = string | URL | Response | BufferSource | WebAssembly.Module;

interface NodeProcess {
  getBuiltinModule(name: 'node:fs/promises'): { readFile(file: URL): Promise<BufferSource> };
}

let instance: Instance | undefined;
let loading: Promise<void> | undefined;
/** Why the module stopped. A trap leaves its memory half changed, so no later answer can be trusted. */
let fault: InViewError | undefined;

async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (source instanceof URL && source.protocol === 'file:' && 'process' in globalThis) {
    // Asked for in this way, a bundler for browsers does not look for it.
    const files = (Reflect.get(globalThis, 'process') as NodeProcess).getBuiltinModule(
      'node:fs/promises',
    );
    return compile(await files.readFile(source));
  }
  if (typeof source === 'string' || source instanceof URL) return compile(await fetch(source));
  if (!(source instanceof Response)) return WebAssembly.compile(source);
  if (!source.ok || source.headers.get('content-type')?.startsWith('text/html')) {
    throw new Error(
      `${source.url} is not InView's WebAssembly module (status ${source.status}): pass its address to init()`,
    );
  }
  return compile(await source.arrayBuffer());
}

async function load(source: ModuleSource): Promise<void> {
  const { exports } = await WebAssembly.instantiate(await compile(source));
  if (!('inview_version' in exports)) throw new Error("this is not InView's WebAssembly module");
  const named = Object.entries(exports).map(
    ([name, value]) => [name.replace('inview_', ''), value] as const,
  );
  instance = {
    memory: exports.memory as WebAssembly.Memory,
    functions: Object.fromEntries(named) as Instance['functions'],
  };
}

/**
 * Loads the library, by default from the `inview.wasm` in this package. Await it before any other
 * call. Later calls share the first one's result, unless that failed.
 */
export function init(source?: ModuleSource): Promise<void> {
  if (fault) return Promise.reject(fault);
  return (loading ??= load(source ?? new URL('./inview.wasm', import.meta.url)).catch(
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  ));
}

/** Whether {@link init} has finished, and the module has not stopped since. */
export function isReady(): boolean {
  return isLoaded() && !fault;
}

export function isLoaded(): boolean {
  return instance !== undefined;
}

export function wasm(): Instance {
  if (fault) throw fault;
  if (!instance)
    throw new InViewError('invalidInput', 'InView is not loaded yet: await init() first');
  return instance;
}

/** Calls one of the module's functions. Every call goes through here, so that no trap is missed. */
export function run(name: string, ...args: Argument[]): number {
  const exported = wasm().functions[name];
  try {
    return exported(...args);
  } catch (error) {
    // An argument of the wrong type is refused before the module runs.
    if (error instanceof TypeError) throw error;
    throw (fault = new InViewError(
      'internal',
      `InView's WebAssembly module stopped in ${name} (${String(error)}), most likely for lack of memory. It cannot be used again until the page or process restarts`,
    ));
  }
}

/** Frees something in the module's memory. Once the module has stopped, there is nothing to free. */
export function free(name: string, ...args: Argument[]): void {
  if (!fault) run(name, ...args);
}
