import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/config/time.js';
import { createWorld } from '../support/world.js';

async function dailySecret(world) {
  const entries = Object.entries(await world.stored()).filter(([key]) => key.startsWith('daily-secret'));
  return JSON.parse(entries.at(-1)[1]).value.data;
}

const otherThan = (secret) => (secret === '1111' ? '2222' : '1111');

async function winDaily(world, person, room = world.room) {
  const board = await person.slash(room, 'daily');
  return world.guess(person, board, await dailySecret(world));
}

/** Wins a one-digit game in this many guesses. */
async function win(world, person, guesses) {
  let board = await world.bagels(String(guesses), world.room, person, { private: true });
  for (let guess = 1; guess <= guesses; guess++) board = await person.press(board, String(guess), 'Guess');
}

describe('/daily', () => {
  it('is one private go, wherever it is opened', async () => {
    const world = await createWorld();
    const { player } = world;
    const board = await player.slash(world.room, 'daily');
    const secret = await dailySecret(world);
    expect(board.isPrivate).toBe(true);
    expect(board.buttons).not.toContain('Hint');
    await world.guess(player, board, otherThan(secret));
    const elsewhere = await player.slash(world.abroad, 'daily');
    expect(elsewhere.text).toContain(otherThan(secret));
    await world.guess(player, elsewhere, secret);
    await world.restart();
    expect((await player.slash(world.rooms[0], 'daily')).text).toContain('You got it right in 2 guesses');
  });

  it('gives no hint to a forged button, and no second go after giving up', async () => {
    const world = await createWorld();
    const board = await world.player.slash(world.room, 'daily');
    expect(
      (await world.player.pressId(board, board.idOf('Guess').replace('guess', 'hint'))).text,
    ).not.toContain('Hint');
    await world.player.press(board, 'Give up', 'Give up');
    expect((await world.player.slash(world.room, 'daily')).buttons).toEqual(['Share']);
  });

  it('shares a grid without digits, once for a double click', async () => {
    const world = await createWorld();
    const won = await winDaily(world, world.player);
    const posts = await Promise.all([1, 2].map(() => world.player.press(won, 'Share')));
    const shared = posts.filter(({ isPrivate }) => !isPrivate);
    expect(shared).toHaveLength(1);
    expect(shared[0].text).toContain('solved it in 1 guess\n🟩🟩🟩🟩');
    expect(shared[0].text).not.toMatch(/\d{4}/);
  });

  it('keeps a streak on the leaderboard when an older board is shared', async () => {
    const world = await createWorld();
    const yesterday = await winDaily(world, world.player);
    await winDaily(world.later(DAY), world.player);
    await world.player.press(yesterday, 'Share');
    expect((await world.player.slash(world.room, 'leaderboard', { board: 'streaks' })).text).toContain(
      '2 days',
    );
  });

  it('counts a game for the day that it began, and breaks a streak after a missed day', async () => {
    const world = await createWorld();
    const { player } = world;
    const streak = async () => /streak: (\d+)/.exec((await player.slash(world.abroad, 'stats')).text)[1];
    await winDaily(world, player);
    world.time += DAY;
    const unfinished = await player.slash(world.room, 'daily');
    const yesterdays = await dailySecret(world);
    world.time += 13 * HOUR;
    expect((await winDaily(world, player)).text).toContain('Streak: 1 day');
    expect((await world.guess(player, unfinished, yesterdays)).text).toMatch(
      /Sun, Jan 3[\s\S]*Streak: 3 days/,
    );
    world.time += DAY;
    expect(await streak()).toBe('3');
    world.time += DAY;
    expect(await streak()).toBe('0');
  });
});

describe('/stats', () => {
  it('gives the four figures, the bars, stumps and lessons, for this server only', async () => {
    const world = await createWorld();
    for (const guesses of [2, 3, 3]) await win(world, world.player, guesses);
    await world.upload();
    await world.teach(world.player, 'newt', 'is it damp');
    const { text } = await world.friend.slash(world.room, 'stats', { user: world.player });
    expect(text).toContain(
      '1 digit\ntotal games = 3 · total guesses = 8 · guesses/game = 2.7 · best game = 2',
    );
    expect(text).toMatch(/2\S* █{6} 1\n3\S* █{12} 2/);
    expect(text).toMatch(/Stumped me: 1 time\n.*Lessons taught: 1/);
    expect((await world.player.slash(world.abroad, 'stats')).text).toContain('No Bagels won here yet');
  });

  it('counts a win once across a double click and a restart', async () => {
    const world = await createWorld();
    const board = await world.player.press(await world.bagels('5'), '5');
    await Promise.all([1, 2].map(() => world.player.press(board, 'Guess')));
    await world.restart();
    await world.player.press(board, 'Guess');
    expect((await world.player.slash(world.room, 'stats')).text).toContain('total games = 1 ');
  });
});

describe('/leaderboard', () => {
  const board = async (world, name) =>
    (await world.player.slash(world.room, 'leaderboard', { board: name })).text;

  it('ranks means from five solo, unhinted games', async () => {
    const world = await createWorld();
    const { player, friend } = world;
    for (let count = 0; count < 4; count++) await win(world, player, 2);
    await player.press(await world.bagels('1'), 'Hint', '1', 'Guess');
    await player.press(await friend.press(await world.bagels('2'), '1', 'Guess'), '2', 'Guess');
    expect(await board(world, 'mean')).toContain('Nobody is here yet');
    await win(world, player, 7);
    expect(await board(world, 'mean')).toContain(`1 digit\n1. player · 3.00`);
  });

  it.each([
    ['giving up', (world, shown) => world.player.press(shown, 'Give up')],
    ['/stop', (world) => world.player.slash(world.room, 'stop')],
    ['leaving it to be replaced', (world) => world.later(HOUR).bagels('1', world.room, world.friend)],
    ['leaving it to expire', (world) => world.later(8 * DAY).bot.sweep()],
  ])('makes the mean worse for %s', async (_, walkAway) => {
    const world = await createWorld();
    for (let count = 0; count < 5; count++) await win(world, world.player, 5);
    await walkAway(world, await world.player.press(await world.bagels('9'), '1', 'Guess'));
    expect(await board(world, 'mean')).toContain('6.00');
  });

  it("does not mark down a passer-by for someone else's abandoned game", async () => {
    const world = await createWorld();
    for (let count = 0; count < 5; count++) await win(world, world.friend, 5);
    await world.friend.press(await world.bagels('9'), '1', 'Guess');
    await world.later(HOUR).bagels('1');
    expect(await board(world, 'mean')).toContain('5.00');
  });

  it("ranks today's daily, streaks and teachers, with ties sharing a place", async () => {
    const world = await createWorld();
    const { player, friend } = world;
    await winDaily(world, player);
    world.time += DAY;
    expect(await board(world, 'daily')).toContain('Nobody is here yet');
    for (const person of [player, friend]) await winDaily(world, person);
    await world.upload();
    await world.teach(friend, 'newt', 'is it damp');
    const daily = await player.slash(world.room, 'leaderboard');
    expect(daily.text.match(/^1\. .* 1 guess$/gm)).toHaveLength(2);
    expect((await player.press(daily, 'Streaks')).text).toContain(`1. player · 2 days\n2. friend · 1 day`);
    expect((await player.press(daily, 'Teachers')).text).toMatch(/1\. friend · 1 lesson$/);
  });
});

describe('/forget', () => {
  it('erases the caller from every server, and keeps their lessons', async () => {
    const world = await createWorld();
    const { player, friend } = world;
    await world.upload();
    await winDaily(world, player, world.abroad);
    world.time += DAY;
    await win(world, friend, 1);
    await world.teach(player, 'newt', 'is it damp');
    await world.teach(player, 'shithead', 'is it rude');
    await player.slash(world.room, 'stop');
    await player.press(await player.slash(world.room, 'forget'), 'Forget me');

    const mentioning = Object.entries(await world.stored()).filter((entry) =>
      entry.join().includes(player.id),
    );
    expect(mentioning.map(([key]) => key)).toEqual([`pace:${player.id}`]);
    expect((await world.moderator.slash(world.room, 'trees history', { tree: 'zoo' })).text).toContain(
      'Someone taught newt',
    );
    expect((await friend.slash(world.room, 'stats')).text).toContain('total games = 1');
  });

  it('is not undone by a game that expires later', async () => {
    const world = await createWorld();
    await world.guess(world.player, await world.bagels('9'), '1');
    await world.player.press(await world.player.slash(world.room, 'forget'), 'Forget me');
    await world.later(8 * DAY).bot.sweep();
    expect(await world.stored()).toEqual({});
  });

  it('does not buy a second go at the daily', async () => {
    const world = await createWorld();
    await winDaily(world, world.player);
    await world.player.press(await world.player.slash(world.room, 'forget'), 'Forget me');
    expect((await world.player.slash(world.room, 'daily')).buttons).not.toContain('Guess');
  });
});
