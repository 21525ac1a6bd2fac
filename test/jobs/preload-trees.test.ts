import { afterAll, expect, it, vi } from 'vitest';
import { LONG_HISTORY, preloadTrees } from '../../src/jobs/preload-trees.js';
import { correcting } from '../../src/knowledge/changes/edits.js';
import { openServerTrees } from '../trees/server-trees.js';

const { treeOf, store, backend, close } = await openServerTrees();
afterAll(close);

async function withHistory(server: string, events: number) {
  const { trees, ref, open } = treeOf('elements.dat', undefined, server);
  const worded = await open();
  const edits = Array.from({ length: 100 }, (_edit, thing) => correcting(worded, thing, 0, 50));
  for (let made = 0; made < events; made += edits.length)
    await trees.withCurrentTree(ref, (current, locked) => locked.addEdits(current, edits, {}));
}

it("loads this process's trees that have long histories, so that their first game reads nothing", async () => {
  await withHistory('1', LONG_HISTORY);
  await withHistory('2', 100);
  await withHistory('3', LONG_HISTORY);
  const { trees, results } = treeOf('elements.dat');
  await preloadTrees(
    { store, trees, results, owns: (server) => server !== '3' },
    new AbortController().signal,
  );

  const reads = vi.spyOn(backend.adapter, 'getMany');
  const hasToRead = async (server: string) => {
    reads.mockClear();
    const ref = { server, name: 'elements.dat', language: 'en' };
    await results.knowledge(ref, await trees.require(ref));
    return reads.mock.calls.length > 0;
  };
  expect([await hasToRead('1'), await hasToRead('2'), await hasToRead('3')]).toEqual([false, true, true]);
});
