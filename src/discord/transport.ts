import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import { Agent, util } from 'undici';
import { MINUTE } from '../config/time.js';

const NO_CONTENT = 204;

/** By default a connection closes after four idle seconds, and the next move would wait for a new handshake. */
const agent = new Agent({
  headersTimeout: DefaultRestOptions.timeout,
  bodyTimeout: DefaultRestOptions.timeout,
  keepAliveTimeout: 5 * MINUTE,
});

// It has no body to use up, so one serves every request.
const ACKNOWLEDGED = new Response(null, { status: NO_CONTENT });

function post(url: string, headers: Record<string, string>, body: string): Promise<Response> {
  const pathStart = url.indexOf('/', 'https://'.length);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let head: ResponseInit | undefined;
    agent.dispatch(
      { origin: url.slice(0, pathStart), path: url.slice(pathStart), method: 'POST', headers, body },
      {
        onConnect() {},
        onError: reject,
        onHeaders(status, rawHeaders) {
          if (status !== NO_CONTENT) head = { status, headers: util.parseHeaders(rawHeaders) };
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete: () => resolve(head ? new Response(Buffer.concat(chunks), head) : ACKNOWLEDGED),
      },
    );
  });
}

/**
 * Nearly every request is an interaction's callback with an empty response. Building no stream
 * and no headers for those saves an eighth of a move's time. Retries and rate limits stay with discord.js.
 */
export const TRANSPORT: Partial<RESTOptions> = {
  agent,
  makeRequest: (url, init) =>
    url.endsWith('/callback') && typeof init.body === 'string'
      ? post(url, init.headers as Record<string, string>, init.body)
      : DefaultRestOptions.makeRequest(url, init),
};
