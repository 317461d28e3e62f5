// Builds the site once for all the test files, under a sub-path.

import { execSync } from 'node:child_process';

execSync('pnpm build', { stdio: 'inherit', env: { ...process.env, DOCS_BASE: '/manual/', DOCS_OUT: 'out/manual' } });
