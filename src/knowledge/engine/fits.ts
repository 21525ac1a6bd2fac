import { adjusted } from './adjustment.js';
import { bounded, ThingReader, usualChance } from './chances.js';
import { likelihoodOf, type Reply } from './evidence.js';
import type { Learned } from './learned.js';
import { updateFormulas } from './reliability.js';

export interface Fits {
  /** How likely the replies are for each thing, from a usual player. */
  weights: Float64Array;
  /** For each added thing, the row that it takes after in this game, or -1. */
  likeRows: Int32Array;
}

// Used again for every move, since making a typed array takes longer than filling it.
let buffers: Fits = { weights: new Float64Array(0), likeRows: new Int32Array(0) };
const [FIRST, SECOND] = [new Float64Array(256), new Float64Array(256)];

/** A reply's column of cells, and how likely the reply is at each value of a cell. */
interface Column {
  cells: Uint8Array;
  likelihoods: Float64Array;
}

/** With no reply, it is a column that changes nothing. */
function columnOf(learned: Learned, reply: Reply | undefined, likelihoods: Float64Array): Column {
  const { byColumn, cellValues, thingIds, questionIds } = learned.changed.base;
  for (const cell of cellValues)
    likelihoods[cell] = reply ? likelihoodOf(reply, bounded(usualChance(learned, reply.question, cell))) : 1;
  // An added question has the same chance at every cell, so any column will do for it.
  const column = reply && reply.question < questionIds.length ? reply.question : 0;
  return { cells: byColumn.subarray(column * thingIds.length), likelihoods };
}

/** This is a move's longest loop, and two replies at once take little longer than one. */
function multiplyRows(weights: Float64Array, { cells, likelihoods }: Column, second: Column): void {
  const { cells: secondCells, likelihoods: secondLikelihoods } = second;
  for (let row = 0, rows = weights.length; row < rows; row++) {
    const both = (likelihoods[cells[row] ?? 0] ?? 0) * (secondLikelihoods[secondCells[row] ?? 0] ?? 0);
    weights[row] = (weights[row] ?? 0) * both;
  }
}

/** Puts right the rows whose cell the server has adjusted. */
function adjustRows(learned: Learned, reply: Reply, weights: Float64Array): void {
  const { question } = reply;
  const { byColumn } = learned.changed.base;
  learned.byQuestion.get(question)?.forEach((adjustment, row) => {
    const usual = usualChance(learned, question, byColumn[question * weights.length + row] ?? 0);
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
  const ofRows = buffers.weights.subarray(0, learned.changed.base.thingIds.length).fill(1);
  for (let at = 0; at < replies.length; at += 2)
    multiplyRows(ofRows, columnOf(learned, replies[at], FIRST), columnOf(learned, replies[at + 1], SECOND));
  for (const reply of replies) adjustRows(learned, reply, ofRows);
  weighAddedThings(learned, replies, buffers);
  return { weights: buffers.weights.subarray(0, count), likeRows: buffers.likeRows };
}
