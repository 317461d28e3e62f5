import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Threads } from './threads';

const SOURCE = `${WORKER_SOURCE}
const { parentPort } = require('node:worker_threads');
parentPort.on('message', lambent.serve((reply, transfer) => parentPort.postMessage(reply, transfer)));`;

export const threads: Threads = {
  available: availableParallelism,
  start(onReply) {
    // The parent's flags could name a loader or make this source an ES module.
    const worker = new Worker(SOURCE, { eval: true, execArgv: [] })
      .on('message', onReply)
      .on('error', (error) => onReply({ error: error.message }))
      .on('exit', (code) => onReply({ error: `it exited with code ${code}` }));
    return { send: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  },
};
