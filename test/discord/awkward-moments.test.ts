import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MINUTE } from '../../src/config/time.js';
import { CHANNEL_GAMES } from '../../src/sessions/session.js';
import { Store } from '../../src/storage/store.js';
import { Person } from '../stand-in/person.js';
import { directRoom } from '../stand-in/places.js';
import { eventually } from '../support/eventually.js';
import { createWorld } from '../support/world.js';

const startRace = (world, room = world.room) => world.bagels('542', room, world.player, { mode: 'race' });
const requests = (world, start) => world.discord.routes.filter((route) => route.startsWith(start));

async function visible(world) {
  await world.settle();
  return world.discord.messages.visibleIn(world.room).map(({ text }) => text);
}

/** Holds the bot's next request that matches, until the result is called. */
function hold(world, route) {
  let release = () => {};
  const until = new Promise<void>((resolve) => {
    release = resolve;
  });
  world.discord.holds.push({ route, until });
  return release;
}

/** Types a guess, and acts while its board is on the way. */
async function whileTyping(world, guess, act) {
  await world.settle();
  const release = hold(world, /^POST \/channels/);
  world.friend.chat(world.room, guess);
  await eventually(() => expect(requests(world, 'POST /channels')).toHaveLength(1));
  await act();
  release();
}

describe('a typed move', () => {
  it('does not wait for the last board to be deleted', async () => {
    const world = await createWorld();
    await world.bagels('542');
    const release = hold(world, /^DELETE/);
    await world.player.type(world.room, '111');
    await eventually(() => expect(requests(world, 'DELETE')).toHaveLength(1));
    world.player.chat(world.room, '333');
    await eventually(() => expect(requests(world, 'POST /channels')).toHaveLength(2)).finally(release);
    expect(await visible(world)).toEqual([expect.stringContaining('333 bagels')]);
  });

  it('gets a board that shows a guess pressed while it was on its way', async () => {
    const world = await createWorld();
    const first = await world.bagels('542');
    await whileTyping(world, '111', () => world.player.press(first, '5', '4', '2', 'Guess'));
    expect(await visible(world)).toEqual([expect.stringContaining('You got it right in 2 guesses')]);
  });

  it('leaves no keypad behind when the game is stopped meanwhile', async () => {
    const world = await createWorld();
    await world.bagels('542');
    await whileTyping(world, '111', () => world.player.slash(world.room, 'stop'));
    for (const text of await visible(world)) expect(text).toContain('Game stopped');
  });
});

it('ends the live board too when the game is ended on an older one', async () => {
  const world = await createWorld();
  const older = await world.guess(world.player, await world.bagels('5'), '5');
  const live = await world.player.type(world.room, `<@${world.discord.bot.id}> hello`);
  await world.settle();
  await world.player.press(older, 'No');
  await world.settle();
  expect(world.discord.messages.visibleIn(world.room).find(({ id }) => id === live.id).buttons).toEqual([]);
});

describe('where Discord hides replies', () => {
  it('makes the game private, and leaves the channel free', async () => {
    const world = await createWorld();
    const { player, friend, room } = world;
    player.hidesReplies = true;
    const first = await world.bagels('542');
    await world.settle();
    expect(world.discord.messages.shown.findLast(({ id }) => id === first.id).text).toContain('is private');
    expect((await world.guess(player, first, '524')).text).toContain('524 fermi pica pica');
    const theirs = await world.bagels('11', room, friend);
    expect([theirs.isPrivate, theirs.buttons.includes('Guess')]).toEqual([false, true]);
  });

  it('says that nobody could join a race', async () => {
    const world = await createWorld();
    world.player.hidesReplies = true;
    const lobby = await startRace(world);
    await world.settle();
    expect(world.discord.messages.shown.findLast(({ id }) => id === lobby.id).text).toContain('nobody could');
    expect((await world.friend.slash(world.room, 'stop')).text).toContain('No game is running');
  });

  it.each([
    ['classic', ['5', '4', '2', 'Guess'], 'You got it right'],
    ['race', ['End the race'], 'The number was 542'],
  ])('keeps the public board current after a press on a hidden copy (%s)', async (mode, labels, result) => {
    const world = await createWorld();
    const { moderator, room } = world;
    await world.bagels('542', room, world.player, { mode });
    moderator.hidesReplies = true;
    const copy = await moderator.press(await moderator.slash(room, 'bagels'), 'Show the board');
    await moderator.press(copy, ...labels);
    expect(await visible(world)).toEqual([expect.stringContaining(result)]);
  });
});

describe('a race', () => {
  it('shows its result when chat is the first to find that time is up', async () => {
    const world = await createWorld();
    await startRace(world);
    await world.settle();
    world.later(10 * MINUTE).friend.chat(world.room, 'hello');
    await eventually(async () => expect((await visible(world))[0]).toContain('The number was 542'));
  });

  it('tells a newcomer that the channel is free at its deadline', async () => {
    const world = await createWorld();
    await startRace(world);
    expect((await world.friend.slash(world.room, 'bagels')).raw).toContain(
      `<t:${(world.time + 10 * MINUTE) / 1000}:R>`,
    );
  });

  it('asks for no edit that Discord would refuse, after a long outage', async () => {
    const world = await createWorld({}, ({ discord }) =>
      discord.servers[0].addChannel(PermissionFlagsBits.ViewChannel),
    );
    const own = await world.player.press(
      await startRace(world, world.discord.servers[0].rooms.at(-1)),
      'Join',
    );
    await world.stop();
    await world.later(20 * MINUTE).start();
    expect((await world.player.press(own, '5')).text).toContain('The number was 542');
    await world.settle();
    expect(requests(world, 'PATCH /channels')).toEqual([]);
  });

  it('stops editing a board that was deleted, and still shows racers the result', async () => {
    const world = await createWorld();
    const { player, friend } = world;
    const lobby = await startRace(world);
    await world.settle();
    world.discord.faults.push({ route: /^PATCH/, status: 404, code: 10008, times: 99 });
    const [own, friends] = [await player.press(lobby, 'Join'), await friend.press(lobby, 'Join')];
    const waiting = await world.guess(player, own, '542');
    await friend.press(friends, 'Give up');
    expect((await player.press(waiting, 'Standings')).text).toContain('player wins!');
    await world.settle();
    expect(requests(world, 'PATCH')).toHaveLength(1);
  });

  it('names the last winner after a rematch, and keeps the names of those who race again', async () => {
    const world = await createWorld();
    const { player, friend, moderator } = world;
    let lobby = await startRace(world);
    await world.guess(friend, await friend.press(lobby, 'Join'), '542');
    for (let race = 0; race < 2; race++) {
      await friend.press(lobby, 'Join');
      for (const racer of world.crowd(22)) await racer.press(lobby, 'Join');
      const over = await moderator.press(lobby, 'End the race');
      expect(over.raw).not.toContain('<@');
      lobby = await player.press(over, 'Rematch');
      expect(lobby.text.includes('friend won the last race')).toBe(race === 0);
    }
  });
});

it('hears a typed move while a restart is still listing the games', async () => {
  const world = await createWorld();
  await world.bagels('542');
  await world.stop();
  const keys = Store.prototype.keys;
  const listing = vi.spyOn(Store.prototype, 'keys').mockImplementation(async function* (type, ...owners) {
    if (type === CHANNEL_GAMES) await vi.waitUntil(() => isAnswered, 4000);
    yield* keys.call(this, type, ...owners);
  });
  onTestFinished(() => listing.mockRestore());
  let isAnswered = false;
  await world.start();
  expect((await world.player.type(world.room, '524')).text).toContain('524 fermi pica pica');
  isAnswered = true;
});

describe('what the bot says', () => {
  it('does not deny a private game to someone who mentions it', async () => {
    const world = await createWorld();
    await world.bagels('542', world.room, world.player, { private: true });
    const mention = `<@${world.discord.bot.id}> 123`;
    expect((await world.player.type(world.room, mention)).text).toContain('only by button');
    expect((await world.friend.type(world.room, mention)).text).toContain('No game is running');
  });

  it('speaks of a leaderboard only where there is one', async () => {
    const world = await createWorld();
    const hintIn = async (room) =>
      (await world.player.press(await world.bagels('5', room), '1', 'Guess', 'Hint')).text;
    expect(await hintIn(world.room)).toContain('leaderboard');
    expect(await hintIn(directRoom())).not.toContain('leaderboard');
  });

  it('keeps a score after a right-to-left name', async () => {
    const world = await createWorld();
    const racer = new Person(world.discord, 'محمد');
    const own = await world.guess(racer, await racer.press(await startRace(world), 'Join'), '542');
    expect(own.raw).toContain('محمد\u200e · 1 guess');
  });
});
