// The features of trees that have a table, for features.ts.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Person } from '../test/stand-in/person.js';
import type { Room } from '../test/stand-in/places.js';
import type { Shown } from '../test/stand-in/shown.js';
import { FERMI } from '../test/support/bot-process.js';
import type { Scene } from '../test/support/scene.js';
import { time, timeCommand } from './feature-timing.js';
import { expectText } from './measure.js';

const QUESTIONS = [
  'is it alive',
  'is it edible',
  'is it a metal',
  'does it have strpies',
  'is it bigger than a microwave',
  'is it found in a kitchen drawer',
  'does it start with b',
  'is it a gas',
  'is it a qwzx',
];

async function guessing(scene: Scene, tree: string, newRoom: () => Room): Promise<void> {
  const { player } = scene;
  const start = (room: Room): Promise<Shown> => player.slash(room, 'twenty pick', { tree });
  let board = await start(newRoom());
  await timeCommand(`Answer by button, ${tree}`, async () => {
    board = await player.press(board, 'Not sure');
  });
  const room = newRoom();
  await start(room);
  await timeCommand(`Typed answer, ${tree}`, () => player.type(room, 'idk'));
  await time(`Lesson, ${tree}`, async (index) => {
    const teacher = new Person(scene.discord, 'teacher');
    let shown = await teacher.slash(room, 'twenty pick', { tree, private: true });
    while (!shown.buttons.includes('Teach me')) shown = await teacher.press(shown, 'No');
    const form = await teacher.press(shown, 'Teach me');
    return async () =>
      expectText(await teacher.fill(form, `zorkle ${index}`, `is it number ${index}`), /I learned/);
  });
}

async function asking({ player }: Scene, tree: string, newRoom: () => Room): Promise<void> {
  const inRound = (
    name: string,
    step: (room: Room, board: Shown, question: string) => Promise<unknown>,
  ): Promise<void> =>
    time(`${name}, ${tree}`, async (index) => {
      const room = newRoom();
      const board = await player.slash(room, 'twenty guess', { tree });
      return () => step(room, board, QUESTIONS[index] ?? '');
    });
  await inRound('Typed question', (room, _board, question) => player.type(room, question));
  await inRound('/ask', (room, _board, question) => player.slash(room, 'ask', { question }));
  await inRound('Completing /ask', (room, _board, question) =>
    player.suggest(room, 'ask', { question: question.slice(0, -1) }),
  );
  await inRound('Question from the menu', (_room, board) => player.choose(board, /./));
  await inRound('Hint in a mystery', (_room, board) => player.press(board, 'Hint'));
  await inRound('Giving up a mystery', async (_room, board) =>
    expectText(await player.press(board, 'Give up'), /It was/),
  );
}

async function moderating(scene: Scene, tree: string, newRoom: () => Room): Promise<void> {
  const { moderator } = scene;
  const room = newRoom();
  const edit = (): Promise<Shown> => moderator.slash(room, 'trees edit', { tree });
  await timeCommand(`The editor, ${tree}`, edit);
  await timeCommand(`Finding an entry, ${tree}`, () =>
    moderator.suggest(room, 'trees edit', { tree, entry: 'car' }),
  );
  await time(`Correcting an answer, ${tree}`, async (index) => {
    const list = await edit();
    const thing = await moderator.choose(list, list.options[index]?.label ?? '');
    const answer = await moderator.choose(thing, /\?$/);
    return async () => expectText(await moderator.press(answer, answer.buttons[0] ?? ''), /✏️/);
  });
  await timeCommand(`Download, ${tree}`, () => moderator.slash(room, 'trees download', { tree }));
}

export async function starterFeatures(scene: Scene, tree: string, newRoom: () => Room): Promise<void> {
  for (const measure of [guessing, asking, moderating]) await measure(scene, tree, newRoom);
}

export async function sheetFeatures(scene: Scene, path: string, newRoom: () => Room): Promise<void> {
  const name = basename(path);
  await time(`Upload, ${name}`, async () => {
    const [bytes, room] = [readFileSync(path), newRoom()];
    return () => scene.upload(bytes, name, room);
  });
  await timeCommand(`Terminal, check ${name}`, async () =>
    spawnSync(process.execPath, [FERMI, 'check', path]),
  );
}
