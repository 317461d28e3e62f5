// Ends a run by saying which comparisons it could not make, as a pass would otherwise seem to cover them.

import { hasRedis } from './farm';
import { hasShared, shared } from './files';
import { hasOiiotool } from './oiiotool';

export function reportGaps() {
  const gaps = [
    !hasShared &&
      `the tests on public models, panoramas and IES files, and those against Cycles and cmgen. There is no corpus at ${shared('corpus')}.`,
    !hasOiiotool &&
      'the tests of EXR layouts, and of our images against OpenImageIO. There is no oiiotool on the PATH (Debian: openimageio-tools).',
    !hasRedis && 'the tests of work on a farm. There is no redis-server on the PATH (Debian: redis-server).',
  ];
  // GitHub shows a line that starts so on the run's summary page.
  const prefix = process.env.GITHUB_ACTIONS ? '::warning::' : '';
  for (const gap of gaps) if (gap) console.log(`${prefix}NOT RUN: ${gap}`);
}

export default class GapReporter {
  onTestRunEnd = reportGaps;
}
