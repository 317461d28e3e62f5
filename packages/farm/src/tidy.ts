import type { Redis } from 'ioredis';
import { EXPIRY_SECONDS, inputsKey, PREFIX, QUEUE } from './protocol';

const queueKeys = (...names: string[]): string[] => names.map((name) => `${PREFIX}:${QUEUE}:${name}`);

/** BullMQ's lists of jobs, and the keys that it leaves when those are empty and makes again as it needs them. */
const LISTS = queueKeys('wait', 'active', 'delayed');
const LEFTOVERS = queueKeys('meta', 'events', 'id', 'marker', 'stalled', 'stalled-check');

const SCRIPT = `
local lists = tonumber(ARGV[1])
local busy = redis.call('EXISTS', unpack(KEYS, 1, lists)) > 0
for i = lists + 1, #KEYS do
  if not busy then redis.call('DEL', KEYS[i])
  elseif redis.call('TTL', KEYS[i]) == -1 then redis.call('EXPIRE', KEYS[i], ARGV[2]) end
end`;

/**
 * Deletes the queue's own keys if it is empty and this run is over, and else has them expire. BullMQ's `obliterate` would
 * also take the jobs that another client adds meanwhile.
 */
export async function tidyQueue(redis: Redis, run: string): Promise<void> {
  const signsOfWork = [inputsKey(run), ...LISTS];
  const keys = [...signsOfWork, ...LEFTOVERS];
  await redis.eval(SCRIPT, keys.length, ...keys, signsOfWork.length, EXPIRY_SECONDS);
}
