import { mkdirSync, writeFileSync } from 'node:fs';
import { box, paintImage, plane } from '@lambent/scene';
import { encodeHdr } from '@lambent/scene/hdr';
import { encodePng } from '@lambent/scene/png';
import { bytesOf } from './gltf';
import { compass, paintPanorama } from './panoramas';
import { primitiveOf, roomGltf } from './room';

/** The room with names, a door on a hinge, a camera and an animation. */
const porchGltf = () =>
  roomGltf(({ meshes, nodes }, helpers) => {
    const [floor, { accessor }] = [primitiveOf(helpers, plane(6), 0), helpers];
    floor.attributes.TEXCOORD_0 = accessor(plane(6).uvs[0], 2);
    const turns = { input: accessor([0, 2], 1, { min: [0], max: [2] }), output: accessor([0, 0, 0, 1, 0, 1, 0, 0], 4) };
    return {
      meshes: [{ primitives: [floor] }, meshes[1], { primitives: [primitiveOf(helpers, box(1, 2, 0.05), 0)] }],
      cameras: [{ type: 'perspective', perspective: { yfov: 0.9, znear: 0.1 } }],
      nodes: [
        { ...nodes[0], name: 'Floor' },
        { ...nodes[1], name: 'Crate' },
        ...nodes.slice(2),
        { camera: 0, translation: [0, 1.6, 5] },
        { name: 'Hinge', translation: [-2.5, 0, -1], children: [6] },
        { name: 'Door', mesh: 2, translation: [0.5, 1, 0] },
      ],
      scenes: [{ nodes: [0, 1, 2, 3, 4, 5] }],
      animations: [
        { name: 'Spin', samplers: [turns], channels: [{ sampler: 0, target: { node: 1, path: 'rotation' } }] },
      ],
    };
  });

const checker = (even, odd) => encodePng(paintImage(32, 32, (u, v) => (u < 0.5 === v < 0.5 ? even : odd)));

/** The files that the manual's examples name. */
export function writeSampleFiles(inFolder) {
  mkdirSync(inFolder(), { recursive: true });
  writeFileSync(inFolder('room.glb'), bytesOf(roomGltf()));
  writeFileSync(inFolder('porch.glb'), bytesOf(porchGltf()));
  writeFileSync(inFolder('tiles.png'), checker([0.8, 0.8, 0.8], [0.5, 0.5, 0.5]));
  writeFileSync(inFolder('window.png'), checker([0.2, 1, 0.2], [0.2, 0.4, 1]));
  writeFileSync(inFolder('sky.hdr'), encodeHdr(paintPanorama(128, compass)));
  writeFileSync(inFolder('points.csv'), 'distance,value\n0,1\n0.5,0.3\n1,0\n');
  writeFileSync(
    inFolder('downlight.ies'),
    'IESNA:LM-63-2002\nTILT=NONE\n1 -1 1 3 1 1 2 0 0 0\n1 1 10\n0 45 90\n0\n100 60 0\n',
  );
}
