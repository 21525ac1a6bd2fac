import { adjusted } from './adjustment.js';
import { bounded, ThingReader, usualChance } from './chances.js';
import { likelihoodOf, type Reply } from './evidence.js';
import type { Learned } from './learned.js';
import { packedCell } from './model.js';
import { updateFormulas } from './reliability.js';

export interface Fits {
  /** How likely the replies are for each thing. */
  weights: Float64Array;
  /** For each added thing, the row that it takes after in this game, or -1. */
  likeRows: Int32Array;
}

// Used again for every move, since making a typed array takes longer than filling it.
let buffers: Fits = { weights: new Float64Array(0), likeRows: new Int32Array(0) };
const LIKELIHOODS = new Float64Array(256);

/** Multiplies into `ratios` how many times likelier the reply is for each row than for the row above. */
function multiplyRatios(learned: Learned, reply: Reply, ratios: Float64Array): void {
  const { byColumn, runs, cellValues, thingIds, questionIds } = learned.changed.base;
  const { question } = reply;
  const likelihoods = LIKELIHOODS;
  for (const cell of cellValues)
    likelihoods[cell] = likelihoodOf(reply, bounded(usualChance(learned, question, cell)));
  // An added question has the same chance at every cell, so any column will do for it.
  const column = question < questionIds.length ? question : 0;
  const { starts, lengths } = runs;
  const rows = thingIds.length;
  let above = 1;
  for (let run = starts[column] ?? 0, row = 0; row < rows; row += lengths[run++] ?? rows) {
    const likelihood = likelihoods[byColumn[column * rows + row] ?? 0] ?? 0;
    ratios[row] = (ratios[row] ?? 0) * (likelihood / above);
    above = likelihood;
  }
}

/** By the table alone. A reply touches only the first row of each run, and one pass then fills in the rest. */
function weighRows(learned: Learned, replies: readonly Reply[], weights: Float64Array): void {
  const rows = learned.changed.base.thingIds.length;
  weights.fill(1, 0, rows);
  for (const reply of replies) multiplyRatios(learned, reply, weights);
  for (let row = 0, weight = 1; row < rows; row++) {
    weight *= weights[row] ?? 0;
    weights[row] = weight;
  }
}

/** Puts right the rows whose cell the server has adjusted. */
function adjustRows(learned: Learned, reply: Reply, weights: Float64Array): void {
  const { question } = reply;
  learned.byQuestion.get(question)?.forEach((adjustment, row) => {
    const usual = usualChance(learned, question, packedCell(learned.changed.base, row, question));
    const change =
      likelihoodOf(reply, bounded(adjusted(usual, adjustment))) / likelihoodOf(reply, bounded(usual));
    weights[row] = (weights[row] ?? 0) * change;
  });
}

/**
 * A teacher's answers often fit several rows. In each game a taught thing takes after the one that fits this
 * player's answers best, and its weight starts at the share of its rows that fit about as well.
 */
function weighAddedThings(learned: Learned, replies: readonly Reply[], { weights, likeRows }: Fits): void {
  const { addedThings, base } = learned.changed;
  const reader = new ThingReader(learned);
  for (const [added, { like }] of addedThings.entries()) {
    const thing = base.thingIds.length + added;
    let best = like[0] ?? -1;
    let sum = 0;
    for (const row of like) {
      sum += weights[row] ?? 0;
      if ((weights[row] ?? 0) > (weights[best] ?? 0)) best = row;
    }
    let weight = best < 0 ? 1 : sum / like.length / (weights[best] ?? 1);
    reader.moveTo(thing, best);
    for (const reply of replies) weight *= likelihoodOf(reply, reader.chanceOfYes(reply.question));
    likeRows[added] = best;
    weights[thing] = weight;
  }
}

/** Good until the next call. */
export function fitsOf(learned: Learned, replies: readonly Reply[]): Fits {
  updateFormulas(learned);
  const count = learned.priors.length;
  if (buffers.weights.length < count)
    buffers = { weights: new Float64Array(2 * count), likeRows: new Int32Array(2 * count) };
  weighRows(learned, replies, buffers.weights);
  for (const reply of replies) adjustRows(learned, reply, buffers.weights);
  weighAddedThings(learned, replies, buffers);
  return { weights: buffers.weights.subarray(0, count), likeRows: buffers.likeRows };
}
