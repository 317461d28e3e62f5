// The code that runs on each worker.

import { joinJob } from '@lambent/kernels-as/internal/worker';
import type { Reply, Request } from './threads';

/** Returns the handler for the worker's messages. */
export function serve(reply: (message: Reply, transfer: ArrayBuffer[]) => void): (request: Request) => Promise<void> {
  let joined: ReturnType<typeof joinJob>;
  return async (request) => {
    try {
      if (typeof request === 'number') {
        const result = (await joined)(request);
        reply({ task: request, result }, [result.buffer]);
      } else {
        joined = joinJob(request);
        await joined;
      }
    } catch (error) {
      reply({ error: String(error) }, []);
    }
  };
}
