import { crc32 } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { LEADERBOARDS } from '../../src/stats/leaderboards.js';
import { StatsStore } from '../../src/stats/stats-store.js';
import { openBackend } from '../../src/storage/open-backend.js';
import { Store } from '../../src/storage/store.js';
import { eventually } from '../support/eventually.js';
import { makeScratch, removeScratch } from '../support/scratch.js';

const TODAY = { day: 20_000, startedAt: 0 };

async function open() {
  const dataDir = makeScratch();
  const backend = await openBackend({ dataDir });
  const store = new Store(backend);
  onTestFinished(() => store.close().then(() => removeScratch(dataDir)));
  return { backend, store, stats: new StatsStore(store) };
}

const teach = (stats, player, lessons = 1) =>
  stats.commit('1', [{ kind: 'taught', player, lessons }], [], { [player]: `name ${player}` });

const teachers = async (stats, viewer) =>
  (await stats.scores.standings('1', LEADERBOARDS.teachers.rankings, TODAY, viewer))[0];

/** Ids that all start in the first bucket. */
function neighbours(count) {
  const ids = [];
  for (let id = 0; ids.length < count; id++) if (crc32(String(id)) % 128 === 0) ids.push(String(id));
  return ids;
}

it('saves games that end together in one flush, and counts each', async () => {
  const { backend, stats } = await open();
  const flush = vi.spyOn(backend.adapter, 'setMany');
  await Promise.all(Array.from({ length: 100 }, (_unused, game) => teach(stats, String(game % 50))));
  expect(flush).toHaveBeenCalledOnce();
  expect([(await teachers(stats)).total, (await stats.of('1', '7')).lessons]).toEqual([50, 2]);
});

it('counts nothing of a commit that failed, and goes on', async () => {
  const { backend, stats } = await open();
  await teach(stats, '7');
  await teachers(stats);
  vi.spyOn(backend.adapter, 'setMany').mockRejectedValueOnce(new Error('The disk is full'));
  await expect(teach(stats, '7')).rejects.toThrow('full');
  expect((await teachers(stats)).top[0].score).toBe(-1);
  await teach(stats, '7');
  expect((await teachers(stats)).top[0].score).toBe(-2);
});

it('splits a large bucket from format 1, loses nobody, and then writes little for a game', async () => {
  const { backend, store, stats } = await open();
  const ids = neighbours(2000);
  const data = Object.fromEntries(
    ids.map((id, index) => [id, { lengths: {}, stumps: 0, lessons: index + 1 }]),
  );
  await backend.adapter.set('players:1:0', JSON.stringify({ value: { v: 1, data } }));
  await teach(stats, ids[0], 5000);

  const restarted = new StatsStore(store);
  const flush = vi.spyOn(backend.adapter, 'setMany');
  await teach(restarted, ids[1]);
  expect(JSON.stringify(flush.mock.calls).length).toBeLessThan(JSON.stringify(data).length / 10);
  await restarted.erase('1', ids[1999]);
  const { top, total, viewer } = await teachers(restarted, ids[1000]);
  expect(top.slice(0, 2).map(({ player, name }) => [player, name])).toEqual([
    [ids[0], `name ${ids[0]}`],
    [ids[1998], undefined],
  ]);
  expect([total, viewer.place]).toEqual([1999, 1000]);
  expect(await restarted.namesOf('1', ids)).toEqual({
    [ids[0]]: `name ${ids[0]}`,
    [ids[1]]: `name ${ids[1]}`,
  });
});

it('reads a server once for many leaderboards, and misses no game that ends meanwhile', async () => {
  const { backend, store, stats } = await open();
  const [id] = neighbours(1);
  await teach(stats, id);
  // The second lesson is saved after the leaderboard has read its bucket, and before it has used it.
  const write = backend.adapter.setMany.bind(backend.adapter);
  const held = [];
  vi.spyOn(backend.adapter, 'setMany').mockImplementationOnce((entries) =>
    new Promise((go) => held.push(go)).then(() => write(entries)),
  );
  const lesson = teach(stats, id);
  await eventually(() => expect(held).toHaveLength(1));
  const finishWrite = () => {
    held[0]();
    return lesson;
  };
  const read = store.readAllOrSetAside.bind(store);
  const reads = vi
    .spyOn(store, 'readAllOrSetAside')
    .mockImplementationOnce((keys) => read(keys).finally(finishWrite));
  const boards = await Promise.all(Array.from({ length: 10 }, () => teachers(stats)));
  expect(boards.map(({ top }) => top[0].score)).toEqual(Array(10).fill(-2));
  expect(reads.mock.calls.flat(2).filter(({ key }) => key === 'players:1:127')).toHaveLength(1);
});

it('loses no game to a slow read of the same player, while many other servers play', async () => {
  const { backend, stats } = await open();
  const { setMany, getMany } = backend.adapter;
  let [reading, finishRead] = [];
  // The read starts just before the first game is saved, and ends after the other servers' games.
  vi.spyOn(backend.adapter, 'setMany').mockImplementationOnce(async (entries) => {
    vi.spyOn(backend.adapter, 'getMany').mockImplementationOnce(async (keys) => {
      const before = await getMany.call(backend.adapter, keys);
      return new Promise((resolve) => {
        finishRead = () => resolve(before);
      });
    });
    reading = stats.of('1', '7');
    await eventually(() => expect(finishRead).toBeDefined());
    return setMany.call(backend.adapter, entries);
  });
  await teach(stats, '7');
  const teachIn = (server) =>
    stats.commit(server, [{ kind: 'taught', player: '7', lessons: 1 }], [], { 7: 'x' });
  await Promise.all(Array.from({ length: 500 }, (_unused, server) => teachIn(String(2 + server))));
  finishRead();
  await reading;
  await teach(stats, '7');
  expect((await stats.of('1', '7')).lessons).toBe(2);
});

it('gives no record to a player who is not there', async () => {
  const { stats } = await open();
  await stats.commit('1', [{ kind: 'gaveUp', player: '7', digits: 3, guesses: 2 }], [], {});
  expect(await stats.serversOf('7')).toEqual([]);
  await teach(stats, '7');
  expect(await stats.serversOf('7')).toEqual(['1']);
});
