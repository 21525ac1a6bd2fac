import {
  DefaultRestOptions,
  DefaultUserAgent,
  type REST,
  type RESTOptions,
  type RouteLike,
} from 'discord.js';
import { Agent, util } from 'undici';
import { MINUTE } from '../config/time.js';

const NO_CONTENT = 204;

/** By default a connection closes after four idle seconds, and the next move would wait for a new handshake. */
const agent = new Agent({
  headersTimeout: DefaultRestOptions.timeout,
  bodyTimeout: DefaultRestOptions.timeout,
  keepAliveTimeout: 5 * MINUTE,
});

const HEADERS = { 'Content-Type': 'application/json', 'User-Agent': DefaultUserAgent };

/** By address: callbacks that have been tried once, whose outcome discord.js is about to be given. */
const firstTries = new Map<string, Response | Error>();

/** Undefined when Discord took it and had nothing to say. */
function post(url: string, body: string): Promise<Response | undefined> {
  const pathStart = url.indexOf('/', 'https://'.length);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let head: ResponseInit | undefined;
    agent.dispatch(
      { origin: url.slice(0, pathStart), path: url.slice(pathStart), method: 'POST', headers: HEADERS, body },
      {
        onConnect() {},
        onError: reject,
        onHeaders(status, rawHeaders) {
          if (status !== NO_CONTENT) head = { status, headers: util.parseHeaders(rawHeaders) };
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete: () => resolve(head && new Response(Buffer.concat(chunks), head)),
      },
    );
  });
}

/**
 * Nearly every request is an interaction's callback that succeeds with an empty response, so the first
 * try skips discord.js. Any other outcome is handed to it, for its retries, rate limits and errors.
 */
export async function sendCallback(rest: REST, route: RouteLike, body: object): Promise<void> {
  const url = `${rest.options.api}/v${rest.options.version}${route}`;
  const outcome = await post(url, JSON.stringify(body)).catch((error: Error) => error);
  if (!outcome) return;
  firstTries.set(url, outcome);
  await rest.post(route, { body, auth: false }).finally(() => firstTries.delete(url));
}

export const TRANSPORT: Partial<RESTOptions> = {
  agent,
  async makeRequest(url, init) {
    const outcome = firstTries.get(url);
    firstTries.delete(url);
    if (outcome instanceof Error) throw outcome;
    return outcome ?? DefaultRestOptions.makeRequest(url, init);
  },
};
