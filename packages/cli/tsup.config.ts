import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

export default defineConfig({ ...library, entry: ['src/lambent.ts'], platform: 'node', dts: false });
