import { withChanges } from '../../knowledge/changes/apply.js';
import { type ChangedTable, thingId, weightOf } from '../../knowledge/changes/changed-table.js';
import { isBroadWord } from '../../knowledge/engine/step.js';
import { inPieces } from '../../knowledge/in-pieces.js';
import { rowOf, UNKNOWN } from '../../knowledge/table/table.js';
import type { Random } from '../bagels/number.js';

/** The most popular share of a table's rows is well known, and so are at least this many. */
const WELL_KNOWN_SHARE = 0.09;
const FEWEST_WELL_KNOWN = 65;
const DRAW_STEPS = 2 ** 30;

const wellKnownByTable = new WeakMap<ChangedTable['base'], Promise<number[]>>();

function countKnownCells(cells: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (cells[at] !== UNKNOWN) count++;
  return count;
}

/** Popular rows that are one thing, and have at least half as many answers as most such rows. A taught thing has too few. */
async function findWellKnownRows(base: ChangedTable['base']): Promise<number[]> {
  const { table } = base;
  const places = Math.max(FEWEST_WELL_KNOWN, Math.round(table.weights.length * WELL_KNOWN_SHARE));
  const least = table.weights.toSorted((one, other) => other - one)[places - 1] ?? 0;
  const unchanged = withChanges(base);
  const popular: { row: number; answers: number }[] = [];
  await inPieces(table.weights.entries(), ([row, weight]) => {
    if (weight < least || isBroadWord(unchanged, row)) return;
    popular.push({ row, answers: countKnownCells(rowOf(table, row)) });
  });
  const usual =
    popular.map(({ answers }) => answers).sort((one, other) => one - other)[popular.length >> 1] ?? 0;
  return popular.filter(({ answers }) => answers >= usual / 2).map(({ row }) => row);
}

/** The ids of the things that the bot may think of. */
export async function possibleSecrets(changed: ChangedTable): Promise<{ id: number; weight: number }[]> {
  const rows = wellKnownByTable.get(changed.base) ?? findWellKnownRows(changed.base);
  wellKnownByTable.set(changed.base, rows);
  return (await rows)
    .filter((row) => !changed.removed.has(row))
    .map((row) => ({ id: thingId(changed, row), weight: weightOf(changed, row) ?? 1 }));
}

/**
 * The id of a well-known thing, drawn by popularity. It is none of the latest of `recent`, of which so few count
 * that half of the things are always left. Undefined when there are none.
 */
export async function chooseSecret(
  changed: ChangedTable,
  recent: readonly number[],
  random: Random,
): Promise<number | undefined> {
  const all = await possibleSecrets(changed);
  const ids = new Set(all.map(({ id }) => id));
  const avoided = recent
    .filter((id) => ids.has(id))
    .reverse()
    .slice(0, all.length >> 1);
  const fresh = all.filter(({ id }) => !avoided.includes(id));
  let left = (random(DRAW_STEPS) / DRAW_STEPS) * fresh.reduce((sum, { weight }) => sum + weight, 0);
  for (const { id, weight } of fresh) {
    left -= weight;
    if (left < 0) return id;
  }
  return fresh.at(-1)?.id;
}
