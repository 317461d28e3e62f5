import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

export default defineConfig({
  ...library,
  entry: {
    index: 'src/index.ts',
    constants: 'src/constants.ts',
    internal: 'src/internal.ts',
    'ltc-table': 'src/light/ltc-table.ts',
  },
});
