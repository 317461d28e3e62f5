// For `node --import`: prints the process's peak memory, in MB, as its last line.

import { readFileSync } from 'node:fs';

// On Linux, maxRSS starts from the size of the parent process. VmHWM is the process's own.
const peakKilobytes = () =>
  process.platform === 'linux'
    ? Number(readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s*(\d+)/)[1])
    : process.resourceUsage().maxRSS;

process.on('exit', () => console.log(peakKilobytes() / 1024));
