import { dot, isAreaLight, lightArea, type ReadonlyVec, subtract } from '@lambent/math';
import { type Box, distanceToBox } from '@lambent/scene/internal';
import type { VisibleSet } from '../culling';
import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import type { FrameUniforms } from '../gl/uniform-buffer';
import { CUBE_SHADOW, FIELDS, MAX_CASCADES } from '../layout';
import type { GpuLight } from '../lights/store';
import { VisibleLights } from '../lights/visible';
import type { RendererSettings, ShadowMapFilter } from '../options';
import type { MeshStore, Renderable } from '../store/meshes';
import type { DrawSubmitter } from '../submitter';
import { type Frustum, View } from '../view';
import { type AtlasAllocation, AtlasAllocator, type ShadowMap } from './allocator';
import { ShadowAtlas } from './atlas';
import { fitCascades } from './cascades';
import { faceCount, faceTangent, fitFaces, shadowFarPlane } from './faces';

/** The budget of point and spot shadows is an atlas of this width and height, or 96 MB, where the device allows. */
const LOCAL_ATLAS = [4096, 6144];
const MIN_TILE_SIZE = 32;

/** The cascades' atlas has at most this many tiles along each side. */
const CASCADES_ACROSS = 4;
/** Past this many directional lights, each gets one cascade. */
const CASCADED_LIGHTS = 2;

/** PCSS gives a sun with no `sourceRadius` this half angle, in radians. */
const DEFAULT_SUN_ANGLE = 0.02;
/** PCSS gives a lamp with no `sourceRadius` this share of the scene's typical size. */
const DEFAULT_LAMP_SHARE = 0.15;

function setFrustum(map: ShadowMap, frustum: Frustum | undefined): void {
  const { detector } = map;
  detector.begin().compare(frustum?.halfWidth).compare(frustum?.near).compare(frustum?.far);
  detector.compareNumbers(frustum?.origin).compareNumbers(frustum?.right).compareNumbers(frustum?.forward);
  if (!detector.dirty) return;
  detector.dirty = false;
  map.view = frustum && new View(frustum);
  map.stale = true;
}

const mayCastInto = (light: GpuLight, view: View, box: Box): boolean =>
  view.intersectsBox(box) && (light.type === 'directional' || distanceToBox(box, light.position) < light.range);

const hasRadius = ({ sourceRadius }: GpuLight): boolean => sourceRadius > 0;

const needsDrawing = ({ stale, view }: ShadowMap): boolean => stale && view !== undefined;

/** Every shadow map. One is drawn again only when its frustum, or a caster in it, has changed. */
export class Shadows {
  /** The filter that this frame's maps are read with, and whether an area light has any. */
  filter: ShadowMapFilter = 'hard';
  hasAreaLights = false;
  private readonly cascades: AtlasAllocator;
  private readonly locals: AtlasAllocator;
  private readonly compareSampler: WebGLSampler;
  private readonly lampPositions: ReadonlyVec[] = [];

  constructor(
    private readonly device: Device,
    private readonly meshes: MeshStore,
    private readonly submitter: DrawSubmitter,
  ) {
    const { gl } = device;
    this.cascades = new AtlasAllocator(new ShadowAtlas(device));
    this.locals = new AtlasAllocator(new ShadowAtlas(device));
    this.compareSampler = device.create('Sampler');
    gl.samplerParameteri(this.compareSampler, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.samplerParameteri(this.compareSampler, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.samplerParameteri(this.compareSampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.samplerParameteri(this.compareSampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  /** Gives each light its tiles and fills in its shadow fields. */
  plan(lights: readonly GpuLight[], visible: VisibleSet, settings: RendererSettings, uniforms: FrameUniforms): void {
    const directional: GpuLight[] = [];
    const local: GpuLight[] = [];
    const enabled = settings.shadows && settings.path !== 'vertex-lit';
    let lampCount = 0;
    for (const light of lights) {
      if (light.type !== 'directional') this.lampPositions[lampCount++] = light.position;
      light.fields[4 * FIELDS.SHADOW] = 0;
      if (!enabled || !light.castShadows || light.shadowStrength === 0 || (light.baked && isAreaLight(light))) continue;
      if (light.shadowMaskChannel >= 0 && this.meshes.allMasked) continue;
      (light.type === 'directional' ? directional : local).push(light);
    }
    this.lampPositions.length = lampCount;
    this.hasAreaLights = local.some(isAreaLight);
    const soft = this.hasAreaLights || local.some(hasRadius) || directional.some(hasRadius);
    this.filter = settings.shadowFilter === 'auto' ? (soft ? 'pcss' : 'tent5') : settings.shadowFilter;

    const { statistics } = this.device;
    const cascadeCount = directional.length > CASCADED_LIGHTS ? 1 : settings.cascades;
    this.sizeLocalTiles(local, settings.localShadowSize);
    this.sizeCascades(directional.length * cascadeCount, settings.cascadeSize);
    const unshadowed = this.locals.assign(local, faceCount) + this.cascades.assign(directional, () => cascadeCount);
    if (unshadowed > 0)
      statistics.overBudget.push(`${unshadowed} lights shine with no shadow, as the atlases are full.`);
    statistics.localShadowSize = this.locals.atlas.tileSize;
    uniforms.set('cascadeAtlas', this.cascades.atlas.layout);
    uniforms.set('localAtlas', this.locals.atlas.layout);
    uniforms.set('shadowBias', settings.shadowBias);

    for (const [light, allocation] of this.cascades.byLight) this.planCascades(light, allocation, visible, settings);
    for (const [light, allocation] of this.locals.byLight) this.planFaces(light, allocation, settings);
  }

  /** Draws the stale maps of lights that reach the view, and sets the atlases as textures. */
  draw(view: View): void {
    const { device, meshes } = this;
    const { dirtyBoxes } = meshes;
    const allocators = [this.cascades, this.locals];
    // Marking comes first, so that no change is forgotten if a draw throws.
    for (const { byLight } of dirtyBoxes.length > 0 ? allocators : []) {
      for (const [light, { maps }] of byLight) {
        for (const map of maps) map.stale ||= dirtyBoxes.some((box) => map.view && mayCastInto(light, map.view, box));
      }
    }
    dirtyBoxes.length = 0;

    for (const { atlas, byLight } of allocators) {
      atlas.setTinted(meshes.hasTints);
      for (const [light, allocation] of byLight) {
        if (allocation.layers !== light.layers) for (const map of allocation.maps) map.stale = true;
        allocation.layers = light.layers;
        if (VisibleLights.reaches(light, view) && allocation.maps.some(needsDrawing))
          this.drawMaps(light, allocation, atlas);
      }
    }
    const sampler = this.filter === 'pcss' ? null : this.compareSampler;
    const { textureUnits } = device;
    const [cascades, locals] = [this.cascades.atlas, this.locals.atlas];
    textureUnits.set('cascadeMaps', cascades.depths.texture, sampler);
    textureUnits.set('cascadeDepths', cascades.depths.texture);
    textureUnits.set('cascadeTints', cascades.tints?.texture);
    textureUnits.set('localMaps', locals.depths.texture, sampler);
    textureUnits.set('localTints', locals.tints?.texture);
  }

  private drawMaps(light: GpuLight, allocation: AtlasAllocation, atlas: ShadowAtlas): void {
    const { device, meshes, submitter } = this;
    const shell = light.type === 'directional' ? undefined : meshes.shellAround(light.position, this.lampPositions);
    for (const [index, map] of allocation.maps.entries()) {
      // A change in front of one face can open or close the shell for them all.
      map.stale ||= shell?.radius !== allocation.shellRadius;
      const { view } = map;
      if (!map.stale || !view) continue;
      const casters = meshes.foreground.filter(
        ({ batch, box }) =>
          batch.state.castShadows !== 'off' && batch.state.layers & light.layers && mayCastInto(light, view, box),
      );
      const draw = (pass: 'depth' | 'tint'): void => {
        const drawn = casters.filter(({ batch }) => batch.material.isTranslucent === (pass === 'tint'));
        const inShell = ({ source }: Renderable): boolean => Boolean(shell?.meshes.has(source));
        submitter.shellRadius = 0;
        submitter.drawInstanced(
          pass,
          drawn.filter((mesh) => !inShell(mesh)),
        );
        submitter.shellRadius = shell?.radius ?? 0;
        submitter.drawInstanced(pass, drawn.filter(inShell));
      };
      const drawTints = (depths: Texture | undefined): void => {
        device.textureUnits.set('casterDepths', depths);
        submitter.beforeDraw = (program) => program.setScalar('solidParts', depths ? 0 : 1);
        draw('tint');
        submitter.beforeDraw = undefined;
      };
      submitter.setView(view, true);
      device.beginPass('shadows', 'none', 'write');
      atlas.bindTile(allocation.first + index, atlas.depths);
      draw('depth');
      if (atlas.tints) {
        drawTints(undefined);
        device.beginPass('shadows', 'tint', 'none');
        atlas.bindTile(allocation.first + index, atlas.tints);
        drawTints(atlas.depths.texture);
      }
      map.stale = false;
      device.statistics.shadowMapsDrawn++;
    }
    allocation.shellRadius = shell?.radius;
  }

  /** Chooses the largest tiles that fit. They grow again only with room to spare, as a new size redraws every map. */
  private sizeLocalTiles(lights: readonly GpuLight[], largest: number): void {
    const { atlas } = this.locals;
    const [width, height] = LOCAL_ATLAS.map((side) => Math.min(side, this.device.maxTextureSize));
    const tiles = lights.reduce((sum, light) => sum + faceCount(light), 0);
    const current = atlas.tileSize;
    let size = largest;
    const fits = (): boolean => tiles * (size > current && current > 0 ? 1.25 : 1) <= (width * height) / size ** 2;
    while (size > MIN_TILE_SIZE && !fits()) size /= 2;
    if (size !== current) atlas.reset(size, width / size, height / size);
  }

  /** Cascades are as large as asked for, unless the device's largest texture cannot hold them all. */
  private sizeCascades(count: number, wanted: number): void {
    const { atlas } = this.cascades;
    const { maxTextureSize, statistics } = this.device;
    let size = wanted;
    while (Math.min(count, CASCADES_ACROSS ** 2) > Math.floor(maxTextureSize / size) ** 2) size /= 2;
    if (size < wanted)
      statistics.overBudget.push(`Cascades are ${size} texels wide, as ${count} of ${wanted} do not fit this device.`);
    const across = Math.min(CASCADES_ACROSS, Math.floor(maxTextureSize / size));
    if (size !== atlas.tileSize) atlas.reset(size, across, across);
  }

  private planCascades(
    light: GpuLight,
    { first, maps }: AtlasAllocation,
    { camera, view }: VisibleSet,
    settings: RendererSettings,
  ): void {
    const { box, typicalSize } = this.meshes;
    const aspectRatio = view.frustum.halfWidth / view.frustum.halfHeight;
    const frustums = fitCascades(light, { box, typicalSize, camera, aspectRatio }, maps.length, {
      cascadeSize: this.cascades.atlas.tileSize,
      shadowDistance: settings.shadowDistance,
    });
    const { fields } = light;
    for (let cascade = 0; cascade < MAX_CASCADES; cascade++) {
      const frustum = frustums[cascade];
      if (cascade < maps.length) setFrustum(maps[cascade], frustum);
      const offset = frustum && subtract(frustum.origin, view.frustum.origin);
      // A cascade that is not in use lies where no point can be.
      fields[4 * FIELDS.CASCADE_X + cascade] = offset ? dot(offset, light.right) : 1e30;
      fields[4 * FIELDS.CASCADE_Y + cascade] = offset ? dot(offset, light.up) : 0;
      fields[4 * FIELDS.CASCADE_SCALE + cascade] = frustum ? 0.5 / frustum.halfWidth : 1;
      if (offset) fields.set([light.shadowStrength, first, dot(offset, light.forward), frustum.far], 4 * FIELDS.SHADOW);
    }
    const angle = light.sourceRadius || (settings.shadowFilter === 'pcss' ? DEFAULT_SUN_ANGLE : 0);
    fields.set([maps.length, Math.tan(Math.min(angle, 1))], 4 * FIELDS.SHAPE);
  }

  private planFaces(
    light: GpuLight,
    { first, maps, detector }: AtlasAllocation,
    { shadowFilter }: RendererSettings,
  ): void {
    const { meshes } = this;
    detector
      .begin()
      .compareNumbers(light.position)
      .compare(light.terms)
      .compare(shadowFarPlane(light, meshes))
      .compare(meshes.typicalSize);
    if (detector.dirty) {
      for (const [face, frustum] of fitFaces(light, meshes, this.locals.atlas.tileSize).entries())
        setFrustum(maps[face], frustum);
    }
    detector.dirty = false;
    const { near, far } = (maps[0].view as View).frustum;
    const given = isAreaLight(light) ? Math.sqrt(lightArea(light) / Math.PI) : light.sourceRadius;
    const radius = given || (shadowFilter === 'pcss' ? DEFAULT_LAMP_SHARE * meshes.typicalSize : 0);
    light.fields.set([light.shadowStrength, first, near, far], 4 * FIELDS.SHADOW);
    light.fields.set([maps.length === 1 ? faceTangent(light) : CUBE_SHADOW, radius], 4 * FIELDS.SHAPE);
  }
}
