import { MessageFlags } from 'discord.js';
import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/config/time.js';
import { DailySender } from '../../src/discord/daily-sender.js';
import { solveDaily, winDaily } from '../support/daily.js';
import { createWorld } from '../support/world.js';

const POST = /^POST \/channels/;

/** How many times a daily post has been sent, once all that are due have been. */
async function sent(world) {
  await world.bot.idle();
  await world.bot.jobs.run('daily posts');
  return world.discord.routes.filter((route) => POST.test(route)).length;
}

const postsIn = (world, room = world.rooms[0]) => world.discord.messages.visibleIn(room);
const choose = (world, channel, more) => world.moderator.slash(channel, 'settings', { channel, ...more });

/** It is noon on Saturday, and today's post is out. */
async function postingWorld() {
  const world = await createWorld();
  await choose(world, world.rooms[0]);
  expect(await sent(world)).toBe(1);
  return world;
}

it("has yesterday's ranking, the server's streak and Play, and pings nobody", async () => {
  const world = await postingWorld();
  const { player, friend } = world;
  expect(postsIn(world)[0].text).toContain("Solve it to start this server's streak");
  await solveDaily(world, friend, await friend.press(postsIn(world)[0], 'Play'));
  await sent(world.later(DAY));
  await winDaily(world, player, world.room, 3);
  await winDaily(world, world.moderator, world.room, 2);
  await sent(world.later(DAY));
  const post = postsIn(world).at(-1);
  expect(post.text).toMatch(
    /Mon, Jan 4[\s\S]*1\. moderator · 2 guesses\n2\. player · 3 guesses\n🔥 Server streak: 2 days/,
  );
  expect(post.raw).not.toContain('<@');
  expect(post.body).toMatchObject({
    allowed_mentions: { parse: [] },
    flags: MessageFlags.SuppressNotifications,
  });
  await sent(world.later(DAY));
  expect(postsIn(world).at(-1).text).not.toMatch(/Yesterday|Server streak/);
});

it("goes once, at the server's midnight, across restarts", async () => {
  const world = await postingWorld();
  await world.moderator.slash(world.room, 'settings', { timezone: 'UTC-8' });
  await world.restart();
  expect(await sent(world.later(20 * HOUR - MINUTE))).toBe(1);
  expect(await sent(world.later(MINUTE))).toBe(2);
  await world.restart();
  expect(await sent(world.later(MINUTE))).toBe(2);
});

it('catches up with one post after days offline', async () => {
  const world = await postingWorld();
  await world.stop();
  await world.later(3 * DAY).start();
  await sent(world);
  expect(await sent(world)).toBe(2);
  expect(postsIn(world).at(-1).text).toContain('Tue, Jan 5');
});

it('never repeats a date when the zone or the channel changes, and stops when turned off', async () => {
  const world = await postingWorld();
  await choose(world, world.rooms[1], { timezone: '+14' });
  expect(await sent(world)).toBe(2);
  const shown = await choose(world, world.rooms[0], { timezone: '-12' });
  expect(await sent(world.later(DAY))).toBe(2);
  await world.moderator.press(shown, 'Stop the daily post');
  await choose(world, world.rooms[0]);
  expect(await sent(world)).toBe(2);
  await world.moderator.press(shown, 'Stop the daily post');
  expect(await sent(world.later(2 * DAY))).toBe(2);
});

it('is left to the process that owns the server', async () => {
  const world = await postingWorld();
  const own = (BigInt(world.room.guild_id) >> 22n) % 2n;
  await world.restart({ SHARD_COUNT: '2', SHARDS: String(1n - own) });
  expect(await sent(world.later(DAY))).toBe(1);
  await world.restart({ SHARD_COUNT: '2', SHARDS: String(own) });
  expect(await sent(world)).toBe(2);
});

it('goes quiet after a week without play, and wakes the day after a game', async () => {
  const world = await postingWorld();
  for (let day = 0; day < 10; day++) await sent(world.later(DAY));
  expect(await sent(world)).toBe(8);
  await world.player.slash(world.room, 'help');
  expect(await sent(world.later(DAY))).toBe(8);
  await world.bagels('542');
  expect(await sent(world)).toBe(8);
  await world.restart();
  expect(await sent(world.later(DAY))).toBe(9);
});

it('goes quiet after a refusal, until someone plays or a channel is chosen', async () => {
  const world = await postingWorld();
  world.discord.faults.push({ route: POST, status: 403, code: 50013, times: 2 });
  expect(await sent(world.later(DAY))).toBe(2);
  await world.restart();
  expect(await sent(world.later(DAY))).toBe(2);
  await world.bagels('542');
  expect(await sent(world)).toBe(2);
  expect(await sent(world.later(DAY))).toBe(3);
  await choose(world, world.rooms[1]);
  await sent(world);
  expect([postsIn(world).length, postsIn(world, world.rooms[1]).length]).toEqual([1, 1]);
});

it.each([
  ['did not arrive', false],
  ['arrived unconfirmed', true],
])('is shown once when the first try %s and the bot restarts', async (_, isLate) => {
  const world = await postingWorld();
  world.discord.faults.push({ route: POST, status: 502, times: 4, isLate });
  const tries = await sent(world.later(DAY));
  await world.restart();
  await sent(world);
  expect(await sent(world.later(MINUTE))).toBe(tries + 1);
  expect(await sent(world.later(MINUTE))).toBe(tries + 1);
  expect(postsIn(world)).toHaveLength(2);
});

it('is not tried again once Discord would no longer drop a repeat', async () => {
  const world = await postingWorld();
  world.discord.faults.push({ route: POST, status: 502, times: 4, isLate: true });
  const tries = await sent(world.later(DAY));
  expect(await sent(world.later(10 * MINUTE))).toBe(tries);
});

it('waits while typed moves are using half of the rate limit', async () => {
  const rest = { globalRemaining: 20, globalReset: Infinity, options: { globalRequestsPerSecond: 50 } };
  const sender = new DailySender({ rest, options: { shardCount: 1 }, ws: { shards: new Map([[0, {}]]) } });
  await expect(sender.waitForTurn(AbortSignal.timeout(200))).rejects.toThrow('aborted');
  rest.globalRemaining = 40;
  await expect(sender.waitForTurn(new AbortController().signal)).resolves.toBeUndefined();
});

it('is not sent to a server that has removed the bot', async () => {
  const world = await postingWorld();
  world.discord.removeFrom(world.discord.servers[0]);
  await world.settle(world.abroad);
  expect(await sent(world.later(DAY))).toBe(1);
});
