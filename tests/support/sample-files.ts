import { mkdirSync, writeFileSync } from 'node:fs';
import { encodeHdr } from '@lambent/scene/hdr';
import { bytesOf } from './gltf';
import { compass, paintPanorama } from './panoramas';
import { roomGltf } from './room';

/** The files that the manual's examples name. */
export function writeSampleFiles(inFolder) {
  mkdirSync(inFolder(), { recursive: true });
  writeFileSync(inFolder('room.glb'), bytesOf(roomGltf()));
  writeFileSync(inFolder('sky.hdr'), encodeHdr(paintPanorama(128, compass)));
  writeFileSync(inFolder('points.csv'), 'distance,value\n0,1\n0.5,0.3\n1,0\n');
  writeFileSync(
    inFolder('downlight.ies'),
    'IESNA:LM-63-2002\nTILT=NONE\n1 -1 1 3 1 1 2 0 0 0\n1 1 10\n0 45 90\n0\n100 60 0\n',
  );
}
