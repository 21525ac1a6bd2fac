import { describe, expect, it } from 'vitest';
import { createWorld } from '../support/world.js';

async function visible(world) {
  await world.settle();
  return world.discord.messages.visibleIn(world.room);
}

describe('one board in a channel', () => {
  it('is left after typed guesses, refused ones, and the end of the game', async () => {
    const world = await createWorld();
    await world.bagels('542');
    for (const guess of ['123', '102', '456', '542', 'no']) {
      const { id } = await world.player.type(world.room, guess);
      expect((await visible(world)).map((message) => message.id)).toEqual([id]);
    }
  });

  it('is left after fast typing, and after /stop', async () => {
    const world = await createWorld();
    await world.bagels('999');
    world.discord.delayMs = 10;
    for (const last of '12345678') world.friend.chat(world.room, `12${last}`);
    expect((await visible(world)).map(({ text }) => text)).toEqual([expect.stringContaining('128 bagels')]);
    await world.player.slash(world.room, 'stop');
    expect((await visible(world)).map(({ text }) => text)).toEqual([expect.stringContaining('Game stopped')]);
  });

  it('is current after a press on an older board, or a form that outlived its own', async () => {
    const world = await createWorld();
    const first = await world.bagels('542');
    const form = await world.friend.press(first, 'Guess');
    const second = await world.player.type(world.room, '123');
    await world.settle();
    await world.friend.fill(form, '456');
    const [third, ...others] = await visible(world);
    expect([third.text.includes('456 pica pica'), others]).toEqual([true, []]);
    await world.player.press(second, '7', '8', '9', 'Guess');
    expect((await visible(world)).find(({ id }) => id === third.id).text).toContain('789 bagels');
  });

  it('is not worth a request when the rate limit is near', async () => {
    const world = await createWorld();
    for (const room of world.rooms) await world.bagels('999', room);
    await world.settle();
    for (const guess of ['111', '222', '333'])
      await Promise.all(world.rooms.map((room) => world.player.type(room, guess)));
    await world.settle();
    const deletions = world.discord.routes.filter((route) => route.startsWith('DELETE')).length;
    expect(deletions).toBeGreaterThan(0);
    expect(deletions).toBeLessThan(36);
  });
});

it('keeps drafts in the order that they began', async () => {
  const world = await createWorld();
  const board = await world.player.press(await world.bagels('542'), '1');
  await world.friend.press(board, '2');
  expect((await world.player.press(board, '3')).text).toContain('1 3 _ player\nYour guess? 2 _ _ friend');
});

it('lets anyone take the next turn', async () => {
  const world = await createWorld();
  const won = await world.guess(world.player, await world.bagels('5'), '5');
  const board = await world.friend.press(won, 'Yes', '2');
  expect((await world.player.press(board, 'Give up')).text).toContain('Only the player who started');
  expect((await world.friend.slash(world.room, 'stop')).text).toContain('The number was 99.');
});
