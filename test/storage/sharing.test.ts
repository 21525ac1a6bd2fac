import { rmSync, statSync, writeFileSync } from 'node:fs';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { requireDataFolder, sqliteFile } from '../../src/storage/data-folder.js';
import { Locks } from '../../src/storage/locks.js';
import { openBackend } from '../../src/storage/open-backend.js';
import { put, recordKey } from '../../src/storage/record-type.js';
import { SqliteFile } from '../../src/storage/sqlite-file.js';
import { Store } from '../../src/storage/store.js';
import { eventually } from '../support/eventually.js';
import { makeScratch, removeScratch } from '../support/scratch.js';

function scratch() {
  const dataDir = makeScratch();
  onTestFinished(() => removeScratch(dataDir));
  return dataDir;
}

function twoProcesses() {
  const dataDir = scratch();
  const both = [new Locks(dataDir), new Locks(dataDir)];
  onTestFinished(() => Promise.all(both.map((locks) => locks.close())));
  return both;
}

it('accepts a data folder in which another process keeps making and removing the log', async () => {
  const dataDir = scratch();
  const log = `${sqliteFile(dataDir)}-wal`;
  let isChecking = true;
  const flickering = (async () => {
    while (isChecking) {
      writeFileSync(log, '');
      await setImmediate();
      rmSync(log);
      await setImmediate();
    }
  })();
  const refusals = [];
  for (let check = 0; check < 200; check++)
    await requireDataFolder(dataDir).catch((error) => refusals.push(error));
  isChecking = false;
  await flickering;
  expect(refusals).toEqual([]);
});

it('runs one task at a time for a user across processes, also after one fails', async () => {
  const both = twoProcesses();
  const counts = { ann: 0, bob: 0 };
  const add = (locks, user) =>
    locks.withUser(user, async () => {
      const count = counts[user];
      await sleep(1);
      counts[user] = count + 1;
      if (count % 7 === 0) throw new Error('failed');
    });
  await Promise.allSettled(
    Array.from({ length: 80 }, (_, index) => add(both[index % 2], index % 4 < 2 ? 'ann' : 'bob')),
  );
  expect(counts).toEqual({ ann: 40, bob: 40 });
});

it('runs more users at once than there are lock files', async () => {
  const [locks] = twoProcesses();
  let inside = 0;
  const waitForAll = () => {
    inside++;
    return eventually(() => expect(inside).toBe(200));
  };
  await Promise.all(Array.from({ length: 200 }, (_, user) => locks.withUser(String(user), waitForAll)));
});

it('lets another process in while users keep a lock file busy', async () => {
  const [busy, other] = twoProcesses();
  let isBusy = true;
  const users = Array.from({ length: 640 }, async (_, user) => {
    while (isBusy) await busy.withUser(String(user), () => sleep(100 + (user % 97)));
  });
  await sleep(300);
  const result = await other
    .withUser('newcomer', async () => 'ran')
    .finally(() => {
      isBusy = false;
    });
  await Promise.all(users);
  expect(result).toBe('ran');
});

it('keeps saving while another program reads the SQLite file, and purges once it has finished', async () => {
  const dataDir = scratch();
  const store = new Store(await openBackend({ dataDir }), 3000);
  onTestFinished(() => store.close());
  const note = recordKey({ name: 'note', version: 1, owners: [], schema: z.string() }, 'a');
  await store.commit([put(note, 'secret')]);
  const reader = await SqliteFile.open(sqliteFile(dataDir), 0);
  await reader.query('BEGIN');
  await reader.query('SELECT * FROM keyv');
  await store.commit([put(note, undefined)]);
  await Promise.all([store.scrub(), store.commit([put(note, 'new')])]);
  const logSize = () => statSync(`${sqliteFile(dataDir)}-wal`).size;
  expect(logSize()).toBeGreaterThan(0);
  await reader.close();
  await eventually(() => expect(logSize()).toBe(0));
});
