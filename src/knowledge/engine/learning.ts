import type { ChangedTable } from '../changes/changed-table.js';
import { groupBy } from '../groups.js';
import { inPieces } from '../in-pieces.js';
import type { GameResult } from '../results.js';
import {
  adjust,
  basePrior,
  type Learned,
  learnedFrom,
  NO_VOTES,
  type PlayedGame,
  type Votes,
} from './learned.js';
import type { TableModel } from './model.js';
import { questionIn, readResult, yesShareIn } from './played-game.js';
import { formulaUpdates, noteGame } from './reliability.js';

/** What a thing's prior gains for each further player who thinks of it, and for each time that one does so again. */
const PRIOR_PER_PLAYER = 0.5;
const PRIOR_PER_REPEAT = 0.15;

/** Results spread evenly over the buckets, so the newest few of each are the latest games, with no clock needed. */
const RECENT_IN_BUCKET = 2;

function isSame(a: GameResult, b: GameResult): boolean {
  return a.thing === b.thing && a.player === b.player && a.answers === b.answers;
}

function gamesByPlayer(learned: Learned, thing: number): PlayedGame[][] {
  return [...groupBy(learned.gamesByThing.get(thing) ?? [], ({ result }) => result.player).values()];
}

function timesAnswered(games: readonly PlayedGame[], question: number): number {
  return games.filter(({ replies }) => replies.some((reply) => questionIn(reply) === question)).length;
}

/** What players have said of a thing, by question. Each has one vote on each question, however many games they play. */
export function votesOn(learned: Learned, thing: number): Map<number, Votes> {
  const votes = new Map<number, Votes>();
  for (const games of gamesByPlayer(learned, thing)) {
    for (const { replies, trust } of games) {
      for (const reply of replies) {
        const question = questionIn(reply);
        const weight = trust / (games.length === 1 ? 1 : timesAnswered(games, question));
        const { yes, all } = votes.get(question) ?? NO_VOTES;
        votes.set(question, { yes: yes + weight * yesShareIn(reply), all: all + weight });
      }
    }
  }
  return votes;
}

function recount(learned: Learned, thing: number): void {
  adjust(learned, thing, votesOn(learned, thing));
  const players = gamesByPlayer(learned, thing).length;
  const repeats = (learned.gamesByThing.get(thing)?.length ?? 0) - players;
  const prior = basePrior(learned.changed, thing);
  // One game says little: every game is about something.
  learned.priors[thing] =
    prior && prior + PRIOR_PER_PLAYER * Math.max(0, players - 1) + PRIOR_PER_REPEAT * repeats;
}

/** Makes `results` all that is known of one bucket. The work is in proportion to what changed. */
export function learn(learned: Learned, bucket: number, results: readonly GameResult[]): void {
  const gone = [...(learned.games[bucket] ?? [])];
  const touched = new Set<number>();
  const note = (game: PlayedGame, change: 'added' | 'removed'): void => {
    const others = (learned.gamesByThing.get(game.thing) ?? []).filter((other) => other !== game);
    learned.gamesByThing.set(game.thing, change === 'added' ? [...others, game] : others);
    noteGame(learned, game, change);
    touched.add(game.thing);
  };
  learned.games[bucket] = results.flatMap((result, at) => {
    const isRecent = at >= results.length - RECENT_IN_BUCKET;
    const kept = gone.findIndex((game) => game.isRecent === isRecent && isSame(game.result, result));
    if (kept >= 0) return gone.splice(kept, 1);
    const game = readResult(learned, result, isRecent);
    if (game) note(game, 'added');
    return game ?? [];
  });
  for (const game of gone) note(game, 'removed');
  for (const thing of touched) recount(learned, thing);
}

/** Learns from all of a server's stored games, in pieces, so that other servers' moves go on meanwhile. */
export async function learnAll(
  changed: ChangedTable<TableModel>,
  buckets: readonly (readonly GameResult[] | undefined)[],
): Promise<Learned> {
  const learned = learnedFrom(changed);
  await inPieces(buckets.entries(), ([bucket, results = []]) => learn(learned, bucket, results));
  await inPieces(formulaUpdates(learned), () => {});
  return learned;
}
