import { Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { LAMBENT_EXTENSIONS } from '@lambent/adapters/gltf-transform';
import draco from 'draco3dgltf';
import { MeshoptDecoder, MeshoptEncoder } from 'meshoptimizer';

export const io = new NodeIO()
  .setLogger(new Logger(Logger.Verbosity.SILENT))
  .registerExtensions([...ALL_EXTENSIONS, ...LAMBENT_EXTENSIONS])
  .registerDependencies({
    'meshopt.decoder': MeshoptDecoder,
    'meshopt.encoder': MeshoptEncoder,
    'draco3d.decoder': await draco.createDecoderModule(),
    'draco3d.encoder': await draco.createEncoderModule(),
  });

/** A GLB after some of glTF-Transform's functions. */
export async function transformed(glb, ...transforms) {
  return io.writeBinary(await (await io.readBinary(new Uint8Array(glb))).transform(...transforms));
}
