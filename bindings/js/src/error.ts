/** What kind of fault an {@link InViewError} reports. More may be added. */
export type ErrorKind =
  | 'notFinite'
  | 'indexOutOfRange'
  | 'staleId'
  | 'impossibleCamera'
  | 'invalidInput'
  | 'unsupported'
  | 'outOfMemory'
  | 'internal';

/**
 * A call was refused, and changed nothing. The message names the cause. The exception is a trap in
 * WebAssembly, of the kind `internal`: the module has then stopped, and every call throws the same.
 */
export class InViewError extends Error {
  override readonly name = 'InViewError';

  constructor(
    readonly kind: ErrorKind,
    message: string,
  ) {
    super(message);
  }
}
