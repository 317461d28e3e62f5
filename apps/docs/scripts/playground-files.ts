// The playground's sample and skies. They are files, so a recipe can name them as it does a user's own.

import { Document, NodeIO, type Material as Surface } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { type Geometry, lookFrame, type Material, type Mesh, subtract, type Vec3 } from '@lambent/math';
import { box, cylinder, plane, quad, sphere, studioPanorama, torus } from '@lambent/scene';
import { encodeHdr } from '@lambent/scene/hdr';
import { encodePng } from '@lambent/scene/png';
import { floorTiles, lattice, place } from 'lambent-examples/sample-scene';
import { eveningPanorama } from '../demos/kit/assets';

const plaster = (baseColor: Vec3): Material => ({ baseColor, roughness: 0.9 });

/** A still life in the corner of a court, whose coloured wall shows what a bake adds. */
const meshes = (): Mesh[] => [
  place('Floor', plane(9, 7), { roughness: 0.45, baseColorMap: { image: floorTiles() } }, [0, 0, 1.5]),
  place('Back wall', box(9, 4, 0.2), plaster([0.7, 0.68, 0.64]), [0, 2, -2.1]),
  place('Side wall', box(0.2, 4, 7), plaster([0.7, 0.2, 0.08]), [3.4, 2, 1.5]),
  place(
    'Screen',
    quad(1.8, 2.4),
    { baseColorMap: { image: lattice() }, alphaMode: 'mask', doubleSided: true },
    [-2.35, 1.2, 0.1],
    [0, 1, 0],
    58,
  ),
  place('Plinth', cylinder(0.8, 0.3, 64), { baseColor: [0.85, 0.84, 0.8], roughness: 0.35 }, [0.1, 0.15, 0]),
  place('Ball', sphere(0.62, 64), { baseColor: [0.02, 0.25, 0.32], roughness: 0.22 }, [0.1, 0.92, 0]),
  place('Ring', torus(0.42, 0.15, 64), { baseColor: [1, 0.72, 0.28], metallic: 1, roughness: 0.3 }, [1.35, 0.15, 1.5]),
  place(
    'Steel ball',
    sphere(0.33, 48),
    { baseColor: [0.9, 0.9, 0.92], metallic: 1, roughness: 0.1 },
    [-0.85, 0.33, 1.55],
  ),
  place('Block', box(0.7, 1.1, 0.7), plaster([0.8, 0.8, 0.8]), [2.3, 0.55, -0.5], [0, 1, 0], 28),
];

function sampleModel(): Promise<Uint8Array> {
  const document = new Document();
  const [buffer, scene] = [document.createBuffer(), document.createScene()];
  const accessor = (array: Geometry['positions' | 'indices'], type: 'SCALAR' | 'VEC2' | 'VEC3') =>
    document
      .createAccessor()
      .setBuffer(buffer)
      .setType(type)
      .setArray(array as Float32Array<ArrayBuffer>);
  const surfaceOf = ({
    baseColor = [1, 1, 1],
    metallic = 0,
    roughness = 1,
    baseColorMap,
    alphaMode,
    doubleSided = false,
  }: Material): Surface =>
    document
      .createMaterial()
      .setBaseColorFactor([...baseColor, 1])
      .setMetallicFactor(metallic)
      .setRoughnessFactor(roughness)
      .setAlphaMode(alphaMode === 'mask' ? 'MASK' : 'OPAQUE')
      .setDoubleSided(doubleSided)
      .setBaseColorTexture(
        baseColorMap ? document.createTexture().setMimeType('image/png').setImage(encodePng(baseColorMap.image)) : null,
      );
  for (const { name, geometry, material, matrix = [] } of meshes()) {
    const primitive = document
      .createPrimitive()
      .setIndices(accessor(geometry.indices, 'SCALAR'))
      .setAttribute('POSITION', accessor(geometry.positions, 'VEC3'))
      .setAttribute('NORMAL', accessor(geometry.normals as Float32Array, 'VEC3'))
      .setAttribute('TEXCOORD_0', accessor(geometry.uvs?.[0] as Float32Array, 'VEC2'))
      .setMaterial(surfaceOf(material));
    scene.addChild(
      document
        .createNode(name)
        .setMatrix(Array.from(matrix) as never)
        .setMesh(document.createMesh().addPrimitive(primitive)),
    );
  }

  const looking = (name: string, from: Vec3, to: Vec3) => {
    const { right, up, forward } = lookFrame(subtract(to, from));
    const node = document
      .createNode(name)
      .setMatrix([...right, 0, ...up, 0, ...subtract([0, 0, 0], forward), 0, ...from, 1]);
    scene.addChild(node);
    return node;
  };
  const lights = document.createExtension(KHRLightsPunctual);
  const sun = lights.createLight('Sun').setType('directional').setColor([1, 0.86, 0.68]).setIntensity(3);
  const lamp = lights.createLight('Lamp').setType('point').setColor([0.55, 0.7, 1]).setIntensity(2);
  looking('Sun', [-8, 5, 3], [0, 0, 0]).setExtension(lights.extensionName, sun);
  looking('Lamp', [1.6, 2, -0.6], [1.6, 2, -2]).setExtension(lights.extensionName, lamp);
  looking('Camera', [-0.6, 2.3, 7], [0.3, 1, 0]).setCamera(
    document.createCamera('Still life').setYFov(0.62).setZNear(0.1),
  );
  return new NodeIO().registerExtensions([KHRLightsPunctual]).writeBinary(document);
}

export async function playgroundFiles(): Promise<Record<string, Uint8Array>> {
  return {
    'sample.glb': await sampleModel(),
    'studio.hdr': encodeHdr(studioPanorama(512)),
    // A sun in the sky would cast no shadow in real time, so that is left to a light.
    'evening.hdr': encodeHdr(eveningPanorama(0)),
  };
}
