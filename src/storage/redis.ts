import KeyvRedis, { createClient, defaultReconnectStrategy } from '@keyv/redis';
import { type Backend, KEYS_PER_PAGE, NAMESPACE } from './backend.js';

export async function redisBackend(url: string): Promise<Backend> {
  let hasConnected = false;
  const client = createClient({
    url,
    // A write that waited for the server to return would land after the player was told that it failed.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (tries, cause) => (hasConnected ? defaultReconnectStrategy(tries) : cause) },
  });
  // Each command that fails reports its own error.
  client.on('error', () => {});
  await client.connect();
  hasConnected = true;

  const adapter = new KeyvRedis<string>(client as ConstructorParameters<typeof KeyvRedis>[0], {
    namespace: NAMESPACE,
    throwOnErrors: true,
  });
  return {
    adapter,
    async *keys(prefix) {
      const pattern = `${adapter.createKeyPrefix(prefix, NAMESPACE)}*`;
      for await (const page of client.scanIterator({ MATCH: pattern, COUNT: KEYS_PER_PAGE })) {
        if (page.length > 0) yield page.map((key) => adapter.getKeyWithoutPrefix(key, NAMESPACE));
      }
    },
  };
}
