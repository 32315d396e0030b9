// What a material lets the culler assume.

import * as THREE from 'three';
import type { Surface } from '../index.js';

/** What you vouch for about a material, as its `userData.inview`. */
export interface MaterialHints {
  /** `true`: it fills its triangles where the geometry puts them. `false`: it never occludes. */
  solid?: boolean;
  /** Its shader draws no further than this from the geometry, in world units. */
  padding?: number;
  /** `true` if its own shader does not read `gl_InstanceID`. Otherwise an InstancedMesh is drawn whole or not at all. */
  perInstance?: boolean;
}

/** The renderer's settings that change what a material draws. */
export interface Clipping {
  readonly global: boolean;
  readonly local: boolean;
}

const NO_HINTS: MaterialHints = {};
const STANDARD_SHADERS = new Set([
  'MeshBasicMaterial',
  'MeshLambertMaterial',
  'MeshPhongMaterial',
  'MeshToonMaterial',
  'MeshMatcapMaterial',
  'MeshStandardMaterial',
  'MeshPhysicalMaterial',
  'MeshNormalMaterial',
  'MeshDepthMaterial',
  'MeshDistanceMaterial',
  'ShadowMaterial',
  'LineBasicMaterial',
  'LineDashedMaterial',
]);

/** The properties of its subclasses that matter here. */
type AnyMaterial = THREE.Material &
  Partial<
    Pick<
      THREE.MeshPhysicalMaterial,
      'displacementMap' | 'transmission' | 'wireframe' | 'wireframeLinewidth'
    >
  > & {
    isShaderMaterial?: boolean;
    clipping?: boolean;
    linewidth?: number;
  };

function runsOwnCode(material: AnyMaterial): boolean {
  return (
    !STANDARD_SHADERS.has(material.type) ||
    material.onBeforeCompile !== THREE.Material.prototype.onBeforeCompile ||
    material.onBeforeRender !== THREE.Material.prototype.onBeforeRender ||
    Boolean(material.displacementMap)
  );
}

function testsDepthPlainly({ depthTest, depthFunc }: AnyMaterial): boolean {
  return depthTest && (depthFunc === THREE.LessEqualDepth || depthFunc === THREE.LessDepth);
}

/** Whether it may change the picture from behind a wall or outside its geometry. No hint overrides this. */
function showsRegardless(material: AnyMaterial, clipping: Clipping): boolean {
  const { polygonOffset, polygonOffsetFactor, polygonOffsetUnits, stencilWrite } = material;
  return (
    !testsDepthPlainly(material) ||
    (polygonOffset && (polygonOffsetFactor < 0 || polygonOffsetUnits < 0)) ||
    (stencilWrite &&
      (material.stencilFail !== THREE.KeepStencilOp ||
        material.stencilZFail !== THREE.KeepStencilOp)) ||
    ((material.wireframe ? material.wireframeLinewidth : material.linewidth) ?? 1) > 1 ||
    (clipping.global && material.isShaderMaterial === true && material.clipping !== true)
  );
}

/** What in a material, judged without hints, may let something show through it. `null` if it is solid. */
function seeThroughFeature(material: AnyMaterial): string | null {
  if (runsOwnCode(material)) return 'its own shader';
  if (material.transparent) return 'transparent';
  if (material.blending !== THREE.NormalBlending && material.blending !== THREE.NoBlending)
    return 'blending';
  if (material.alphaTest !== 0) return 'alphaTest';
  if (material.alphaHash) return 'alphaHash';
  if (material.alphaToCoverage) return 'alphaToCoverage';
  if (material.transmission) return 'transmission';
  if (material.wireframe) return 'wireframe';
  if (material.stencilWrite) return 'stencilWrite';
  if (material.polygonOffset) return 'polygonOffset';
  if (!material.depthWrite) return 'no depthWrite';
  if (!material.colorWrite) return 'no colorWrite';
  return null;
}

/** The same, with the hints and the renderer's clipping taken into account. */
function whySeeThrough(
  material: AnyMaterial,
  { solid }: MaterialHints,
  clipping: Clipping,
): string | null {
  if (!material.visible) return 'not visible';
  if (clipping.local && material.clippingPlanes?.length) return 'clippingPlanes';
  if (!(solid ?? true)) return 'solid: false';
  return solid ? null : seeThroughFeature(material);
}

function surfaceOf(side: THREE.Side): Surface {
  if (side === THREE.FrontSide) return 'oneSided';
  return side === THREE.BackSide ? 'backSided' : 'twoSided';
}

/** A material, as last read. Objects share it, so that it is read once in a render. @internal */
export class MaterialInfo {
  /** Goes up with each change. */
  revision = 0;
  surface: Surface = 'seeThrough';
  /** The property or hint that keeps it from being solid, for explanations. */
  seeThroughReason: string | null = null;
  padding = 0;
  /** It may draw anywhere, so objects that use it are always drawn. */
  isUnbounded = false;
  /** It may overwrite a wall's depth with a farther one, after which the wall hides nothing. */
  erasesDepth = false;
  isVouchedFor = false;
  perInstance = true;
  private readAt = -1;

  constructor(readonly material: AnyMaterial) {}

  /** Reads it again, unless that was done under the same `stamp`. Returns its revision. */
  follow(stamp: number, clipping: Clipping): number {
    if (this.readAt !== stamp) {
      this.readAt = stamp;
      this.read(clipping);
    }
    return this.revision;
  }

  private read(clipping: Clipping): void {
    const { material } = this;
    const hints = (material.userData.inview ?? NO_HINTS) as MaterialHints;
    const isVouchedFor = hints.solid === true || hints.padding !== undefined;
    const isUnbounded =
      showsRegardless(material, clipping) || (runsOwnCode(material) && !isVouchedFor);
    this.seeThroughReason = whySeeThrough(material, hints, clipping);
    const isSolid = !isUnbounded && this.seeThroughReason === null;
    const surface = isSolid ? surfaceOf(material.side) : 'seeThrough';
    const padding = hints.padding ?? 0;
    const perInstance = hints.perInstance ?? !runsOwnCode(material);
    this.erasesDepth =
      material.visible &&
      material.depthTest &&
      material.depthWrite &&
      !testsDepthPlainly(material) &&
      material.depthFunc !== THREE.EqualDepth;
    if (
      surface !== this.surface ||
      !Object.is(padding, this.padding) ||
      isUnbounded !== this.isUnbounded ||
      isVouchedFor !== this.isVouchedFor ||
      perInstance !== this.perInstance
    ) {
      Object.assign(this, { surface, padding, isUnbounded, isVouchedFor, perInstance });
      this.revision++;
    }
  }
}
