import { cpSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import frozen from '../fixtures/v1/discord.json' with { type: 'json' };
import { Server } from '../stand-in/places.js';
import { Shown } from '../stand-in/shown.js';
import { createWorld } from '../support/world.js';

// fixtures/v1 is a data folder written by version 0.1.0, and the buttons that its players had on screen.
// Every later version must open it. Add a fixture for a new format, and never change this one.

it('opens the data of format version 1, whole', async () => {
  vi.setSystemTime(frozen.time);
  onTestFinished(() => vi.useRealTimers());
  const server = new Server(frozen.server);
  const room = server.addChannel();
  const world = await createWorld({}, (fresh) => {
    cpSync('test/fixtures/v1/folder', fresh.dataDir, { recursive: true });
    fresh.discord.servers.push(server);
    fresh.time = frozen.time;
  });
  const { player, moderator } = world;
  player.account = { ...player.account, id: frozen.player };
  const press = (game, label) => {
    const { channel, buttons } = frozen.boards[game];
    return player.pressId(new Shown('1', { ...room, id: channel }, {}, false), buttons[label]);
  };

  expect((await player.press(await press('bagels', '2'), 'Guess')).text).toContain(
    'You got it right in 2 guesses',
  );
  expect((await press('reverse', 'Back')).text).toContain('My guess: 123');
  expect((await press('asking', 'Back')).text).toContain('Question 2\nIs it a mammal?');
  expect((await press('teaching', 'Teach me')).form?.components[1].description).toContain('no for a chicken');
  expect((await press('daily', 'Share')).text).toContain('Streak: 1 day');
  expect((await player.slash(room, 'stats')).text).toMatch(
    /1 digit\n[\s\S]*4 digits\n[\s\S]*streak: 1 day[\s\S]*taught: 1/,
  );
  expect((await player.suggest(room, 'twenty pick', { tree: 'elements' })).length).toBe(0);

  await moderator.press(await moderator.slash(room, 'trees review'), 'Approve');
  expect(world.saved('zoo.dat', room)).toContain('#Q:is it damp\nnewt\n#Q:has it claws\ncrab\ngila monster');
  const history = await moderator.slash(room, 'trees history', { tree: 'zoo' });
  expect(history.text).toContain('player taught newt');
  await moderator.press(await moderator.choose(history, /replaced/), 'Undo');
  expect(world.saved('zoo.dat', room)).toBe('cat\n');
  expect(world.log).not.toContain('damaged');
});
