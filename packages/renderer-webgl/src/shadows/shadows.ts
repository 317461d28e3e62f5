import { dot, type ReadonlyVec, subtract } from '@lambent/math';
import { type Box, distanceToBox } from '@lambent/scene/internal';
import type { Block } from '../gl/block';
import type { Device } from '../gl/device';
import { FIELDS, UNITS } from '../layout';
import { Lighting } from '../lights/lighting';
import type { LiveLight } from '../lights/live';
import type { RendererSettings } from '../options';
import type { Painter } from '../painter';
import type { Sight } from '../sight';
import type { Meshes } from '../store/meshes';
import { type Lens, View } from '../view';
import { Atlas } from './atlas';
import { fitCascades } from './cascades';
import { faceCount, faceTangent, fitFaces, shadowReach } from './faces';
import { type ShadowMap, type Slot, Slots } from './slots';

/** The budget of point and spot shadows is an atlas of this width and height, or 96 MB, where the device allows. */
const LOCAL_ATLAS = [4096, 6144];
const MIN_TILE_SIZE = 32;

/** Along each side of their atlas. */
const CASCADES_ACROSS = 4;
/** Past this many directional lights, each gets one cascade. */
const CASCADED_LIGHTS = 2;

/** For PCSS: a sun's half angle in radians, and a lamp's radius as a share of the scene's typical size. */
const DEFAULT_SUN_ANGLE = 0.02;
const DEFAULT_LAMP_SHARE = 0.15;

function aim(map: ShadowMap, lens: Lens | undefined): void {
  const { watch } = map;
  watch.start().see(lens?.halfWidth).see(lens?.near).see(lens?.far);
  watch.seeNumbers(lens?.origin).seeNumbers(lens?.right).seeNumbers(lens?.forward);
  if (!watch.changed) return;
  watch.changed = false;
  map.view = lens && new View(lens);
  map.stale = true;
}

const inReach = (light: LiveLight, view: View, box: Box): boolean =>
  view.sees(box) && (light.type === 'directional' || distanceToBox(box, light.position) < light.range);

const needsDrawing = ({ stale, view }: ShadowMap): boolean => stale && view !== undefined;

/** Every shadow map. One is drawn again only when its lens has changed, or a caster in its reach. */
export class Shadows {
  readonly cascades: Slots;
  private readonly locals: Slots;
  private readonly comparer: WebGLSampler;
  private readonly lampPositions: ReadonlyVec[] = [];

  constructor(
    private readonly device: Device,
    private readonly meshes: Meshes,
    private readonly painter: Painter,
  ) {
    const { gl } = device;
    this.cascades = new Slots(new Atlas(device));
    this.locals = new Slots(new Atlas(device));
    this.comparer = device.create('Sampler');
    gl.samplerParameteri(this.comparer, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.samplerParameteri(this.comparer, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.samplerParameteri(this.comparer, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.samplerParameteri(this.comparer, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  /** Gives each light its tiles and fills in its shadow fields. */
  plan(lights: readonly LiveLight[], sight: Sight, settings: RendererSettings, block: Block<'Frame'>): void {
    const directional: LiveLight[] = [];
    const local: LiveLight[] = [];
    const enabled = settings.shadows && settings.path !== 'vertex-lit';
    let lampCount = 0;
    for (const light of lights) {
      if (light.type !== 'directional') this.lampPositions[lampCount++] = light.position;
      light.fields[4 * FIELDS.SHADOW] = 0;
      if (!enabled || !light.castShadows || light.shadowStrength === 0) continue;
      (light.type === 'directional' ? directional : local).push(light);
    }
    this.lampPositions.length = lampCount;

    const { statistics } = this.device;
    const cascadeCount = directional.length > CASCADED_LIGHTS ? 1 : settings.cascades;
    this.sizeLocalTiles(local, settings.localShadowSize);
    this.sizeCascades(directional.length * cascadeCount, settings.cascadeSize);
    const unshadowed = this.locals.assign(local, faceCount) + this.cascades.assign(directional, () => cascadeCount);
    if (unshadowed > 0)
      statistics.overBudget.push(`${unshadowed} lights shine with no shadow, as the atlases are full.`);
    statistics.localShadowSize = this.locals.atlas.tileSize;
    block.set('cascadeAtlas', this.cascades.atlas.shape);
    block.set('localAtlas', this.locals.atlas.shape);
    block.set('shadowBias', [settings.shadowBias]);

    for (const [light, slot] of this.cascades.byLight) this.planCascades(light, slot, sight, settings);
    for (const [light, slot] of this.locals.byLight) this.planFaces(light, slot);
  }

  /** Draws the stale maps of lights that reach the view, and binds the atlases. */
  draw(view: View, settings: RendererSettings): void {
    const { device, meshes } = this;
    const { disturbed } = meshes;
    const slots = [this.cascades, this.locals];
    // Marking comes first, so that no change is forgotten if a draw throws.
    for (const { byLight } of disturbed.length > 0 ? slots : []) {
      for (const [light, { maps }] of byLight) {
        for (const map of maps) map.stale ||= disturbed.some((box) => map.view && inReach(light, map.view, box));
      }
    }
    disturbed.length = 0;

    device.beginPass('shadows', 'none', 'write');
    for (const { atlas, byLight } of slots) {
      for (const [light, slot] of byLight) {
        if (Lighting.reaches(light, view) && slot.maps.some(needsDrawing)) this.drawMaps(light, slot, atlas);
      }
    }
    const sampler = settings.shadowFilter === 'pcss' ? null : this.comparer;
    device.bind(UNITS.cascadeMaps, this.cascades.atlas.texture, sampler);
    device.bind(UNITS.localMaps, this.locals.atlas.texture, sampler);
  }

  private drawMaps(light: LiveLight, slot: Slot, atlas: Atlas): void {
    const { device, meshes, painter } = this;
    const shell = light.type === 'directional' ? undefined : meshes.shellRound(light.position, this.lampPositions);
    for (const [index, map] of slot.maps.entries()) {
      // A change in front of one face can open or close the shell for them all.
      map.stale ||= shell?.radius !== slot.shellRadius;
      const { view } = map;
      if (!map.stale || !view) continue;
      const casters = meshes.foreground.filter(
        ({ batch, box }) => batch.casting !== 'off' && inReach(light, view, box),
      );
      atlas.open(slot.first + index);
      painter.lookThrough(view, true);
      painter.drawAll('depth', shell ? casters.filter(({ source }) => !shell.meshes.has(source)) : casters);
      if (shell) {
        painter.shellRadius = shell.radius;
        painter.drawAll(
          'depth',
          casters.filter(({ source }) => shell.meshes.has(source)),
        );
      }
      map.stale = false;
      device.statistics.shadowMapsDrawn++;
    }
    slot.shellRadius = shell?.radius;
  }

  /** The largest that fits. It grows again only with room to spare, as a new size redraws every map. */
  private sizeLocalTiles(lights: readonly LiveLight[], largest: number): void {
    const { atlas } = this.locals;
    const [width, height] = LOCAL_ATLAS.map((side) => Math.min(side, this.device.maxTextureSize));
    const tiles = lights.reduce((sum, light) => sum + faceCount(light), 0);
    const current = atlas.tileSize;
    let size = largest;
    const fits = (): boolean => tiles * (size > current && current > 0 ? 1.25 : 1) <= (width * height) / size ** 2;
    while (size > MIN_TILE_SIZE && !fits()) size /= 2;
    if (size !== current) atlas.reset(size, width / size, height / size);
  }

  /** They are as large as asked for, unless the device's largest texture cannot hold them all. */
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
    light: LiveLight,
    { first, maps }: Slot,
    { camera, view }: Sight,
    settings: RendererSettings,
  ): void {
    const { box, typicalSize } = this.meshes;
    const aspectRatio = view.lens.halfWidth / view.lens.halfHeight;
    const lenses = fitCascades(light, { box, typicalSize, camera, aspectRatio }, maps.length, {
      cascadeSize: this.cascades.atlas.tileSize,
      shadowDistance: settings.shadowDistance,
    });
    const { fields } = light;
    for (let cascade = 0; cascade < 4; cascade++) {
      const lens = lenses[cascade];
      if (cascade < maps.length) aim(maps[cascade], lens);
      const offset = lens && subtract(lens.origin, view.lens.origin);
      // A cascade that is not in use lies where no point can be.
      fields[4 * FIELDS.CASCADE_X + cascade] = offset ? dot(offset, light.right) : 1e30;
      fields[4 * FIELDS.CASCADE_Y + cascade] = offset ? dot(offset, light.up) : 0;
      fields[4 * FIELDS.CASCADE_SCALE + cascade] = lens ? 0.5 / lens.halfWidth : 1;
      if (offset) fields.set([light.shadowStrength, first, dot(offset, light.forward), lens.far], 4 * FIELDS.SHADOW);
    }
    fields.set([maps.length, Math.tan(Math.min(light.sourceRadius || DEFAULT_SUN_ANGLE, 1))], 4 * FIELDS.SHAPE);
  }

  private planFaces(light: LiveLight, { first, maps, watch }: Slot): void {
    const { meshes } = this;
    watch.start().seeNumbers(light.position).see(light.terms).see(shadowReach(light, meshes)).see(meshes.typicalSize);
    if (watch.changed) {
      for (const [face, lens] of fitFaces(light, meshes, this.locals.atlas.tileSize).entries()) aim(maps[face], lens);
    }
    watch.changed = false;
    const { near, far } = (maps[0].view as View).lens;
    const radius = light.sourceRadius || DEFAULT_LAMP_SHARE * meshes.typicalSize;
    light.fields.set([light.shadowStrength, first, near, far], 4 * FIELDS.SHADOW);
    light.fields.set([maps.length === 1 ? faceTangent(light) : -1, radius], 4 * FIELDS.SHAPE);
  }
}
