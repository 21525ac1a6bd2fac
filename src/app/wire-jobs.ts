import type { Client } from 'discord.js';
import type { Log } from '../config/log.js';
import { HOUR, SECOND } from '../config/time.js';
import type { FrontEnd } from '../discord/front-end.js';
import type { Standby } from '../hosting/standby.js';
import { preloadTrees } from '../jobs/preload-trees.js';
import type { Job } from '../jobs/scheduler.js';
import { sweep } from '../jobs/sweep.js';
import type { Services } from './services.js';
import { dailyPostJob } from './wire-stats.js';

/** Every job. */
export function createJobs(
  services: Services,
  client: Client,
  { liveBoards }: FrontEnd,
  { log, run }: { log: Log; run: Standby['run'] },
): Job[] {
  const { stores } = services;
  // The cache includes servers that are having an outage. Until it is filled, every server counts as a member.
  const isMember = (server: string): boolean => !client.isReady() || client.guilds.cache.has(server);
  return [
    { name: 'sweep', every: HOUR, run: (stopping) => sweep(stores, isMember, log, stopping) },
    { name: 'preload', run: (stopping) => preloadTrees(stores, stopping) },
    dailyPostJob(services, client, log),
    {
      name: 'deadlines',
      every: SECOND,
      async run() {
        // Not waited for, so that one slow board does not delay the next deadline.
        for (const key of stores.sessions.takeDue()) void run(() => liveBoards.refresh(key));
      },
    },
  ];
}
