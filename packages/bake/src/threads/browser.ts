import type { Threads } from './threads';

const SOURCE = `${WORKER_SOURCE}
const handle = lambent.serve((reply, transfer) => postMessage(reply, transfer));
onmessage = (event) => handle(event.data);`;

let scriptUrl: string | undefined;

export const threads: Threads = {
  available: () => navigator.hardwareConcurrency || 1,
  start(onReply) {
    scriptUrl ??= URL.createObjectURL(new Blob([SOURCE], { type: 'text/javascript' }));
    const worker = new Worker(scriptUrl);
    worker.onmessage = (event) => onReply(event.data);
    worker.onerror = (event) =>
      onReply({ error: event.message ?? "it could not start. The page's policy must allow worker-src blob:" });
    return { send: (request) => worker.postMessage(request), stop: async () => worker.terminate() };
  },
};
