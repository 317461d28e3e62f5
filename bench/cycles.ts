// Renders with Cycles.

import { readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import type { PerspectiveCamera } from '@lambent/math';
import { MeshoptDecoder } from 'meshoptimizer';
import { check, inRepository, runPeer, scratchFile } from './harness';

export interface CyclesJob {
  model: string;
  camera: PerspectiveCamera;
  width: number;
  height: number;
  bounces: number;
  /** A panorama's file, or the radiance of a white sky. */
  environment?: string;
  sky?: number;
  /** Gives glass no more than its index, and everything else Lambert's model, and turns off adaptive sampling. */
  plain?: boolean;
  /** Leaves out the meshes that do not have this material. */
  only?: string;
}

/** Linear RGBA, top row first, and the time to build the scene and trace it. */
export interface Timed {
  data: Float32Array;
  seconds: number;
}

/** Blender 3.4 cannot read meshopt's compression, so this writes a copy without it. */
export async function withoutMeshopt(model: string, { singleSided = false } = {}): Promise<string> {
  const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  const document = await io.read(model);
  document.disposeExtension('EXT_meshopt_compression');
  if (singleSided) for (const material of document.getRoot().listMaterials()) material.setDoubleSided(false);
  await io.write(scratchFile('unpacked.glb'), document);
  return scratchFile('unpacked.glb');
}

export function renderWithCycles(job: CyclesJob, settings: { samples: number; seed: number }[]): Timed[] {
  const runs = settings.map((run, index) => ({ ...run, file: scratchFile(`cycles-${index}`) }));
  const script = ['-b', '--python-exit-code', '1', '-P', inRepository('bench/native/cycles-render.py')];
  const printed = runPeer('blender', [...script, '--', JSON.stringify({ ...job, runs })], 'blender python3-numpy');
  const seconds = [...printed.matchAll(/render seconds: (\S+)/g)].map((match) => Number(match[1]));
  check(seconds.length === runs.length, 'Cycles did not finish');
  const row = 4 * job.width;
  return runs.map(({ file }, index) => {
    const upturned = new Float32Array(new Uint8Array(readFileSync(file)).buffer);
    const data = upturned.map((_, at) => upturned[(job.height - 1 - Math.floor(at / row)) * row + (at % row)]);
    return { data, seconds: seconds[index] };
  });
}
