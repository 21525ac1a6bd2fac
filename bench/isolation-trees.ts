import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../src/config/time.js';
import { seededRandom } from '../src/games/bagels/solver/sampling.js';
import { type Answer, MAX_QUESTIONS } from '../src/knowledge/answers.js';
import { addResult, BUCKETS, bucketOf, type GameResult, resultOf } from '../src/knowledge/results.js';
import { MAX_THINGS } from '../src/knowledge/table/table.js';
import { openBackend } from '../src/storage/open-backend.js';
import { put, recordKey } from '../src/storage/record-type.js';
import { Store } from '../src/storage/store.js';
import { PLAY_RESULTS } from '../src/trees/store/play-results.js';
import type { Person } from '../test/stand-in/person.js';
import type { Shown } from '../test/stand-in/shown.js';
import type { Scene } from '../test/support/scene.js';
import {
  deepestTree,
  largestTable,
  largestTree,
  largestWorkbook,
  ligatureTree,
  mostNamesTable,
  questionText,
  thingName,
} from './isolation-files.js';
import type { Situation } from './isolation-situation.js';
import { expectText, inParallel } from './measure.js';

const random = seededRandom(1);

function confirm(scene: Scene, shown: Shown, label: string): Promise<Shown> | Shown {
  return shown.buttons.includes(label) ? scene.moderator.press(shown, label) : shown;
}

/** Uploads them all at once, as big0, big1 and so on. */
function uploadAll(scene: Scene, files: Buffer[], extension: string): Promise<Shown[]> {
  return Promise.all(
    files.map(async (bytes, at) =>
      expectText(await scene.upload(bytes, `big${at}.${extension}`), /\d answers/),
    ),
  );
}

async function startGame(scene: Scene, person: Person, tree: number): Promise<Shown> {
  const board = await person.slash(scene.room, 'twenty pick', { tree: `big${tree}`, private: true });
  return expectText(board, /Question \d/);
}

/** Answers at random, and never lets the game end. */
async function move(person: Person, board: Shown): Promise<Shown> {
  const label = !board.buttons.includes('No')
    ? 'Back'
    : /Is it [^\n]*\d\?/.test(board.text) || random() < 0.5
      ? 'No'
      : 'Probably';
  return expectText(
    await person.press(board, board.buttons.includes(label) ? label : 'No'),
    /Question \d|I give up/,
  );
}

/** Starts the games, and gives the work of playing them. */
async function crowdPlaying(
  scene: Scene,
  players: number,
  trees: number,
  presses: number,
  pause: number,
): Promise<() => Promise<unknown>> {
  const games: { person: Person; board: Shown }[] = [];
  for (const [at, person] of scene.crowd(players).entries()) {
    games.push({ person, board: await startGame(scene, person, at % trees) });
  }
  return () =>
    Promise.all(
      games.map(async (game) => {
        for (let press = 0; press < presses; press++) {
          [game.board] = await Promise.all([move(game.person, game.board), sleep(pause)]);
        }
      }),
    );
}

async function teach(scene: Scene, person: Person, name: string): Promise<Shown> {
  let board = await startGame(scene, person, 0);
  while (!board.buttons.includes('Teach me')) board = await person.press(board, 'No');
  const form = await person.press(board, 'Teach me');
  return expectText(await person.fill(form, name, `is it like ${name}`), /I learned/);
}

async function moderate(scene: Scene, entry: string): Promise<void> {
  const { moderator, room } = scene;
  const tree = 'big0';
  const teachers = scene.crowd(10);
  const learned = await Promise.all(teachers.map((person, at) => teach(scene, person, `novelty ${at}`)));
  expectText(await (teachers[0] as Person).press(learned[0] as Shown, 'Undo'), /Undone/);
  await confirm(
    scene,
    await moderator.slash(room, 'trees undo', { tree, user: teachers[1] as Person }),
    'Undo',
  );
  await inParallel(10, 10, (typed) =>
    moderator.suggest(room, 'trees edit', { tree, entry: entry.slice(0, typed) }),
  );
  const editor = (): Promise<Shown> => moderator.slash(room, 'trees edit', { tree, entry });
  await moderator.fill(await moderator.press(await editor(), 'Reword'), `${entry} again`);
  await moderator.press(await moderator.press(await editor(), 'Remove'), 'Undo');
  await moderator.slash(room, 'trees history', { tree });
  const { files } = await moderator.slash(room, 'trees download', { tree });
  if (!files.length) throw new Error('the download had no file');
}

/** Fills a tree's stored results to their limit, which would take thousands of games. */
async function storeResults({ dataDir, room }: Scene, tree: string): Promise<void> {
  const buckets: GameResult[][] = Array.from({ length: BUCKETS }, () => []);
  for (let row = 0; row < MAX_THINGS; row++) {
    const answers = Array.from(
      { length: MAX_QUESTIONS },
      (): Answer => ({
        text: questionText(Math.floor(random() * 1000)),
        isQuestion: true,
        said: random() < 0.5 ? 'yes' : 'no',
      }),
    );
    const result = resultOf(String(10 ** 15 + row), { text: thingName(row), isQuestion: false }, answers);
    buckets[bucketOf(result)] = addResult(buckets[bucketOf(result)] ?? [], result);
  }
  const store = new Store(await openBackend({ dataDir }));
  await store.commit(
    buckets.map((results, at) => put(recordKey(PLAY_RESULTS, room.guild_id ?? '', tree, at), results)),
  );
  await store.close();
}

function moderating(name: string, file: () => Buffer, extension: string, entry: string): Situation {
  return {
    name: `Lessons, undo, edits and a download: ${name}`,
    async prepare(scene, restart) {
      await uploadAll(scene, [file()], extension);
      await restart();
      return () => moderate(scene, entry);
    },
  };
}

function uploading(name: string, file: () => Buffer, extension: string): Situation {
  return {
    name: `Three uploads at once, a replace and its undo: ${name}`,
    async prepare(scene) {
      const bytes = file();
      const other = Buffer.from(bytes.toString().replace(' 777', ' 777b'));
      return async () => {
        await uploadAll(scene, [bytes, bytes, bytes], extension);
        await startGame(scene, scene.player, 1);
        await scene.moderator.press(await scene.upload(other, `big0.${extension}`), 'Replace');
        await confirm(scene, await scene.moderator.slash(scene.room, 'trees undo', { tree: 'big0' }), 'Undo');
      };
    },
  };
}

export const TREE_SITUATIONS: Situation[] = [
  {
    name: 'Three 8 MiB trees in play, 150 presses',
    async prepare(scene) {
      await uploadAll(scene, Array(3).fill(largestTree()), 'dat');
      return crowdPlaying(scene, 3, 3, 50, 0);
    },
  },
  {
    name: 'Four 8 MiB trees and 60 players, after a restart',
    async prepare(scene, restart) {
      await uploadAll(scene, Array(4).fill(largestTree()), 'dat');
      const play = await crowdPlaying(scene, 60, 4, 5, 2 * SECOND);
      await restart();
      return play;
    },
  },
  {
    name: 'Four of the largest tables with all their results and 60 players, after a restart',
    async prepare(scene, restart) {
      await uploadAll(scene, [1, 2, 3, 4].map(largestTable), 'csv');
      const play = await crowdPlaying(scene, 60, 4, 10, 2 * SECOND);
      await restart(() => inParallel(4, 1, (tree) => storeResults(scene, `big${tree}.dat`)));
      return play;
    },
  },
  {
    name: 'Lessons in the largest table with all its results',
    async prepare(scene, restart) {
      await uploadAll(scene, [largestTable()], 'csv');
      await restart(() => storeResults(scene, 'big0.dat'));
      return () => Promise.all(scene.crowd(10).map((person, at) => teach(scene, person, `novelty ${at}`)));
    },
  },
  {
    name: '20 pictures at once',
    async prepare(scene) {
      await uploadAll(scene, [ligatureTree()], 'dat');
      return () =>
        inParallel(20, 20, async () =>
          expectText(
            await scene.moderator.slash(scene.room, 'trees picture', { tree: 'big0' }),
            /folded branch/,
          ),
        );
    },
  },
  {
    name: 'A download of anything, corrected and uploaded',
    prepare: async (scene) => async () => {
      const { files } = await scene.moderator.slash(scene.room, 'trees download', { tree: 'anything' });
      const asked = await scene.upload(
        String(files[1]?.bytes).replace('\npizza,', '\npizza pie,'),
        'anything.csv',
      );
      expectText(await scene.moderator.press(asked, 'Replace'), /Made 1 correction/);
    },
  },
  {
    name: 'An upload of the largest workbook',
    async prepare(scene) {
      const workbook = largestWorkbook();
      return () => uploadAll(scene, [workbook], 'xlsx');
    },
  },
  moderating('an 8 MiB tree', largestTree, 'dat', 'animal no 777'),
  moderating('a tree full of ﷺ', ligatureTree, 'dat', 'ﷺ 777'),
  moderating('a tree 124,000 deep', deepestTree, 'dat', 'thing 777'),
  moderating('the largest table', largestTable, 'csv', 'thing 777'),
  moderating('a table of other names', mostNamesTable, 'csv', 'thing 777'),
  uploading('8 MiB trees', largestTree, 'dat'),
  uploading('trees full of ﷺ', ligatureTree, 'dat'),
  uploading('the largest tables', largestTable, 'csv'),
  uploading('tables of other names', mostNamesTable, 'csv'),
];
