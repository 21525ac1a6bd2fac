import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { messageOf } from '../i18n/text.js';
import { UserError } from '../i18n/user-error.js';

export interface Health {
  gateway: boolean;
  store: boolean;
  standby: boolean;
}

/** Answers every request with 200 when the bot can play, and 503 when it cannot. */
export async function serveHealth(host: string, port: number, check: () => Promise<Health>): Promise<Server> {
  const server = createServer(async (_request, response) => {
    const health = await check();
    response.writeHead(health.gateway && health.store ? 200 : 503, { 'content-type': 'application/json' });
    response.end(JSON.stringify(health));
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new UserError(`Cannot listen on HEALTH_PORT (${messageOf(error)}). Choose another port.`);
  });
  return server;
}
