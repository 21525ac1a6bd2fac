import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/config/time.js';
import { recordTypes } from '../../src/storage/record-type.js';
import { newId } from '../stand-in/places.js';
import { eventually } from '../support/eventually.js';
import { createWorld } from '../support/world.js';

async function withData() {
  const world = await createWorld();
  await world.upload();
  await world.moderator.press(await world.upload(), 'Replace');
  await world.teach(world.player, 'newt', 'is it damp');
  await world.teach(world.player, 'shithead', 'is it rude');
  await world.upload(undefined, undefined, world.abroad);
  const [server] = world.discord.servers;
  const traces = async () =>
    [...Object.keys(await world.stored()), ...readdirSync(world.dataDir, { recursive: true })].filter(
      (name) => name.includes(server.id),
    );
  const sweepAfter = async (days) => {
    world.time += days * DAY;
    await world.bot.sweep();
  };
  return { world, server, traces, sweepAfter };
}

it('deletes an expired game from the disk, and keeps a live one', async () => {
  const world = await createWorld();
  await world.bagels('918273645');
  world.time += 2 * DAY;
  await world.bagels('546372819', world.rooms[0]);
  await world.settle();
  world.time += 6 * DAY;
  await world.bot.sweep();
  const files = readdirSync(world.dataDir).filter((name) => name.startsWith('fermi.sqlite'));
  // Reading from this process would drop SQLite's locks on the files, which does no harm at the end of a test.
  const disk = files.map((name) => readFileSync(join(world.dataDir, name), 'latin1')).join();
  expect([disk.includes('918273645'), disk.includes('546372819')]).toEqual([false, true]);
});

it('removes the files that a crash left', async () => {
  const world = await createWorld();
  await world.upload();
  writeFileSync(world.treePath('.fermi-00000000-0000-4000-8000-000000000000.tmp'), 'half');
  await world.bot.sweep();
  expect(readdirSync(dirname(world.treePath()))).toEqual(['zoo.dat']);
});

describe("a server's data", () => {
  it('is erased 30 days after the bot is removed, and no other is', async () => {
    const { world, server, traces, sweepAfter } = await withData();
    world.discord.removeFrom(server);
    await eventually(async () => expect(await traces()).toContain(`left:${server.id}`));
    await sweepAfter(29);
    expect(existsSync(world.treePath())).toBe(true);
    await sweepAfter(1);
    expect(await traces()).toEqual([]);
    expect(existsSync(world.treePath('zoo.dat', world.abroad))).toBe(true);
  });

  it('is erased when the removal happened while the bot was offline', async () => {
    const { world, server, traces, sweepAfter } = await withData();
    await world.stop();
    world.discord.removeFrom(server);
    await world.start();
    await sweepAfter(0);
    await sweepAfter(30);
    expect(await traces()).toEqual([]);
  });

  it('is erased from every type in the registry, wherever the key has its id', async () => {
    const { world, server, traces, sweepAfter } = await withData();
    const other = world.abroad.guild_id;
    const keysOf = (id) =>
      recordTypes()
        .filter(({ owners }) => owners.includes('server'))
        .flatMap(({ name, owners }) => {
          const key = [name, ...owners.map((owner) => (owner === 'server' ? id : '7'))].join(':');
          return name === 'left' ? [] : [key, `${key}:8`];
        });
    world.discord.removeFrom(server);
    await world.settle(world.abroad);
    const value = JSON.stringify({ value: { v: 1 } });
    await world.backend.adapter.setMany([server.id, other].flatMap(keysOf).map((key) => ({ key, value })));
    await sweepAfter(30);
    expect(await traces()).toEqual([]);
    const kept = keysOf(other).filter((key) => !key.startsWith('forget:'));
    expect(Object.keys(await world.stored())).toEqual(expect.arrayContaining(kept));
  });

  it('is kept while people play where the bot has no member, and erased 30 days after they stop', async () => {
    const { world, server, traces, sweepAfter } = await withData();
    world.discord.removeFrom(server);
    await world.restart();
    for (let week = 0; week < 10; week++) {
      await world.bagels('5', world.room, world.friend, { private: true });
      await world.bot.idle();
      await sweepAfter(7);
    }
    await sweepAfter(22);
    expect(world.saved()).toContain('newt');
    await sweepAfter(1);
    expect(await traces()).toEqual([]);
  });

  it.each([
    [
      'the bot comes back',
      async (world, server) => {
        world.discord.removeFrom(server);
        world.discord.gateway.dispatch(server.id, 'GUILD_CREATE', server.payload(world.discord.bot));
        await world.settle();
      },
    ],
    [
      'the server has an outage',
      (world, server) => {
        server.isAvailable = false;
        return world.restart();
      },
    ],
    [
      'another shard owns it',
      (world, server) =>
        world.restart({ SHARD_COUNT: '2', SHARDS: String(1n - ((BigInt(server.id) >> 22n) % 2n)) }),
    ],
  ])('is kept when %s', async (_, happen) => {
    const { world, server, sweepAfter } = await withData();
    await happen(world, server);
    await sweepAfter(0);
    await sweepAfter(60);
    expect(world.saved()).toContain('newt');
    expect(Object.keys(await world.stored())).toContain(`review:${server.id}:queue`);
  });
});

it('passes /forget to the process that owns another server', async () => {
  const world = await createWorld();
  const shardOf = ({ guild_id }) => String((BigInt(guild_id) >> 22n) % 2n);
  let there = world.abroad;
  while (shardOf(there) === shardOf(world.room)) {
    newId();
    there = world.discord.addServer().rooms[0];
  }
  await world.restart();
  await world.guess(world.player, await world.bagels('5', there), '5');
  await world.restart({ SHARD_COUNT: '2', SHARDS: shardOf(world.room) });
  const done = await world.player.press(await world.player.slash(world.room, 'forget'), 'Forget me');
  expect(done.text).toContain('1 other server will follow');
  await world.restart({ SHARD_COUNT: '2', SHARDS: shardOf(there) });
  await world.bot.sweep();
  expect((await world.player.slash(there, 'stats')).text).toContain('No Bagels won here yet');
});
