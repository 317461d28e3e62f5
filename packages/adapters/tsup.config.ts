import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

export default defineConfig({ ...library, entry: { three: 'src/three/index.ts', babylon: 'src/babylon/index.ts' } });
