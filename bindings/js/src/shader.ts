import * as abi from './abi/generated/functions.js';
import type { ShaderLanguage } from './abi/generated/names.js';

/** The interior-mapping shader library: plain functions with no entry point or bindings, to paste above yours. */
export function shaderSource(language: ShaderLanguage): string {
  return abi.shader_source(language);
}
