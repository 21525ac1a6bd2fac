import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createWorld, createZooWorld } from '../support/world.js';
import { ZOO } from '../support/zoo.js';

describe('moves at the same moment', () => {
  it('takes a double click as one answer', async () => {
    const world = await createZooWorld();
    const board = await world.twenty(world.player, world.room);
    const answers = await Promise.all([1, 2].map(() => world.player.press(board, 'No')));
    for (const { text } of answers) expect(text).toContain('Question 2\nIs it a mammal?');
  });

  it.each([
    ['press', 'type'],
    ['type', 'press'],
  ])('takes a %s with a %s as one answer', async (...order) => {
    const world = await createZooWorld();
    const board = await world.twenty(world.player, world.room);
    const moves = {
      press: () => world.player.press(board, 'No'),
      type: () => world.player.chat(world.room, 'no'),
    };
    await Promise.all(order.map((move) => moves[move]()));
    await world.settle();
    const latest = await world.friend.press(await world.twenty(world.friend, world.room), 'Show the board');
    expect(latest.text).toContain('Question 2\n');
  });

  it('takes twenty guesses at once, and answers them with fewer boards', async () => {
    const world = await createWorld();
    const board = await world.bagels('123456789');
    world.discord.delayMs = 30;
    const guesses = world.crowd(20).map((person, index) => {
      const guess = `2345678${1 + (index % 9)}${1 + Math.floor(index / 9)}`;
      person.chat(world.room, guess);
      return guess;
    });
    let latest = board;
    while (!latest.text.includes(guesses[19])) latest = await world.discord.messages.nextPost(world.room);
    for (const guess of guesses) expect(latest.text).toContain(guess);
    expect(world.discord.routes.filter((route) => route.startsWith('POST /channels/')).length).toBeLessThan(
      20,
    );
  });

  it('starts one game of two', async () => {
    const world = await createWorld();
    const answers = await Promise.all(
      [world.player, world.friend].map((person) => world.bagels('5', world.room, person)),
    );
    expect(answers.map(({ isPrivate }) => isPrivate).sort()).toEqual([false, true]);
  });

  it('acts once on an event that is delivered twice', async () => {
    const world = await createZooWorld();
    world.player.deliveries = 2;
    expect((await world.player.press(await world.bagels('542'), '1', '2')).text).toContain('1 2 _');
    const first = await world.twenty(world.player, world.rooms[0]);
    await world.player.type(world.rooms[0], 'no');
    expect((await world.player.press(first, 'No')).text).toContain('Question 2\n');
  });
});

describe('lessons at the same spot', () => {
  it('keeps all twelve', async () => {
    const world = await createZooWorld();
    const people = world.crowd(12);
    const forms = await Promise.all(people.map((person, index) => world.stump(person, world.rooms[index])));
    await Promise.all(
      forms.map((form, index) => people[index].fill(form, `newt ${index}`, `has it ${index} spots`)),
    );
    for (const index of people.keys())
      expect(world.saved()).toContain(`#Q:has it ${index} spots\nnewt ${index}\n`);
    expect(world.saved().replace(/#Q:has it.*\nnewt.*\n/g, '')).toBe(ZOO);
  });

  it('learns the same name once', async () => {
    const world = await createZooWorld();
    const forms = await Promise.all([0, 1].map((index) => world.stump(world.player, world.rooms[index])));
    const boards = await Promise.all(
      forms.map((form, index) => world.player.fill(form, 'newt', `question ${index}`)),
    );
    expect(boards.filter(({ buttons }) => buttons.includes('Teach anyway'))).toHaveLength(1);
    expect(world.saved().match(/newt/g)).toHaveLength(1);
  });

  it('learns from a game that was still at the guess', async () => {
    const world = await createZooWorld();
    const guess = await world.twenty(world.friend, world.rooms[0], 'No', 'No');
    await world.teach(world.player, 'newt', 'is it damp');
    await world.friend.fill(await world.friend.press(guess, 'No', 'Teach me'), 'crab', 'has it claws');
    expect(world.saved()).toContain('#Q:is it damp\nnewt\n#Q:has it claws\ncrab\ngila monster');
  });
});

describe('a tree that changes under a game and under an open form', () => {
  async function midGame(change) {
    const world = await createZooWorld();
    const lesson = await world.teach(world.moderator, 'newt', 'is it damp');
    const board = await world.twenty(world.friend, world.rooms[0], 'No', 'No');
    const form = await world.stump(world.player, world.rooms[1]);
    await change(
      world,
      (name, options) => world.moderator.slash(world.room, `trees ${name}`, { tree: 'zoo', ...options }),
      lesson,
    );
    const answered = await world.friend.press(board, 'Yes');
    return { world, answered, submitted: await world.player.fill(form, 'crab', 'has it claws') };
  }

  it('says so when it is replaced', async () => {
    const { world, answered, submitted } = await midGame(async (w) =>
      w.moderator.press(await w.upload(ZOO), 'Replace'),
    );
    for (const { text } of [answered, submitted]) expect(text).toContain('This tree was replaced');
    expect(world.saved()).toBe(ZOO);
  });

  it('says so when it is deleted', async () => {
    const { answered, submitted } = await midGame((_, trees) => trees('delete'));
    for (const { text } of [answered, submitted]) expect(text).toContain('zoo.dat was deleted');
  });

  it('carries on when a lesson on its way is undone', async () => {
    const { world, answered } = await midGame((w, _, lesson) => w.moderator.press(lesson, 'Undo'));
    expect(answered.text).toMatch(/This tree changed[\s\S]*Is it a gila monster/);
    expect(world.saved()).toBe(ZOO.replace('gila', '#Q:has it claws\ncrab\ngila'));
  });

  it('keeps the lesson when a question on its way is reworded', async () => {
    const { world } = await midGame(async ({ moderator }, trees) =>
      moderator.fill(await moderator.press(await trees('edit', { entry: 'mammal' }), 'Reword'), 'Has it fur'),
    );
    expect(world.saved()).toContain('newt\n#Q:has it claws\ncrab\ngila monster');
  });

  it('keeps what was written when the wrong guess is gone', async () => {
    const { world, submitted } = await midGame((w) => writeFileSync(w.treePath(), 'rock\n'));
    expect(submitted.text).toMatch(/This tree changed[\s\S]*Is it a rock/);
    const form = await world.player.press(submitted, 'No', 'Teach me');
    expect(form.form?.components.map(({ component }) => component.value)).toEqual(['crab', 'has it claws']);
  });
});
