import { addTo, setIn } from '../groups.js';
import type { IndexedTable } from '../table/indexed-table.js';
import { CELL_WORDS, UNKNOWN } from '../table/table.js';
import { questionHash } from '../wording/keys.js';
import { soundHash } from '../wording/sounds.js';
import type { Details, TableChange } from './change.js';
import {
  addedThing,
  type ChangedTable,
  cellOf,
  finerKinds,
  ownThingById,
  questionById,
  questionCount,
  thingById,
  thingCount,
} from './changed-table.js';

const MAX_LIKE = 12;

function setWording(changed: ChangedTable, question: number, wording: string): void {
  changed.wordings.set(question, wording);
  addTo(changed.questionsByHash, questionHash(wording), question);
}

/** Adds the question unless it is there already. */
function ensureQuestion(changed: ChangedTable, id: number, wording: string): number {
  const known = questionById(changed, id);
  if (known !== undefined) return known;
  const question = questionCount(changed);
  changed.addedQuestionIds.push(id);
  changed.addedQuestionById.set(id, question);
  setWording(changed, question, wording);
  return question;
}

function describe(changed: ChangedTable, thing: number, { broader: broaderId, ...given }: Details): void {
  const details: Details = { ...changed.details.get(thing), ...given };
  const broader = typeof broaderId === 'number' ? thingById(changed, broaderId) : broaderId;
  if (broader !== undefined) details.broader = broader;
  if (typeof broader === 'number') addTo(changed.finerThings, broader, thing);
  for (const name of [given.name ?? [], given.also ?? []].flat())
    addTo(changed.thingsByHash, soundHash(name), thing);
  changed.details.set(thing, details);
}

function rowsLike(changed: ChangedTable, ids: readonly number[]): number[] {
  const things = ids.flatMap((id) => thingById(changed, id) ?? []);
  // An added thing stands for the row that it is most like, or for all of its rows when it is alone.
  const each = things.length > 1 ? 1 : MAX_LIKE;
  return things
    .flatMap((thing) => addedThing(changed, thing)?.like.slice(0, each) ?? thing)
    .slice(0, MAX_LIKE);
}

function addThing(changed: ChangedTable, change: Extract<TableChange, { kind: 'add-thing' }>): void {
  const { thing: id, name, lesson } = change;
  const known = ownThingById(changed, id);
  if (known !== undefined) {
    // The table has gained the thing, and knows it better.
    changed.removed.delete(known);
    return;
  }
  const thing = thingCount(changed);
  const answers = new Map<number, number>();
  for (const [asked, cell] of change.answers) {
    const question = questionById(changed, asked);
    if (question !== undefined) answers.set(question, cell);
  }
  const placed = lesson && {
    question: ensureQuestion(changed, lesson.question, lesson.wording),
    rival: thingById(changed, lesson.rival),
  };
  changed.addedThings.push({ id, like: rowsLike(changed, change.like), answers, lesson: placed });
  changed.addedThingById.set(id, thing);
  describe(changed, thing, { name });
  if (!lesson || !placed) return;
  const { question, rival } = placed;
  const [own, other] = lesson.isYes ? [CELL_WORDS.yes, CELL_WORDS.no] : [CELL_WORDS.no, CELL_WORDS.yes];
  setIn(changed.cells, thing, question, own);
  // One player's word fills a gap, and overrules nothing.
  if (rival !== undefined && cellOf(changed, rival, question) === UNKNOWN)
    setIn(changed.cells, rival, question, other);
}

/** The table's finer kinds follow, unless they already differed. */
function correct(changed: ChangedTable, thing: number, question: number, cell: number): void {
  const before = cellOf(changed, thing, question);
  const follows = (finer: number): boolean =>
    !addedThing(changed, finer) && cellOf(changed, finer, question) === before;
  for (const one of [thing, ...finerKinds(changed, thing, follows)])
    setIn(changed.cells, one, question, cell);
}

/** A change whose thing or question is not there does nothing. It counts again if that comes back. */
export function applyChange(changed: ChangedTable, change: TableChange): void {
  if (change.kind === 'add-thing') addThing(changed, change);
  if (change.kind === 'add-question')
    changed.retired.delete(ensureQuestion(changed, change.question, change.wording));
  const question = 'question' in change ? questionById(changed, change.question) : undefined;
  // Removing "puppy" must not remove the dog, once a newer table has made it one of the dog's names.
  const find = change.kind === 'remove' ? ownThingById : thingById;
  const thing = 'thing' in change ? find(changed, change.thing) : undefined;
  if (question !== undefined) {
    if (change.kind === 'reword') setWording(changed, question, change.wording);
    if (change.kind === 'retire') changed.retired.add(question);
  }
  if (thing === undefined) return;
  if (change.kind === 'describe') describe(changed, thing, change.details);
  if (change.kind === 'remove') changed.removed.add(thing);
  if (change.kind === 'cell' && question !== undefined) correct(changed, thing, question, change.cell);
}

function copyOfEach<Value>(
  map: Map<number, Value> | undefined,
  copy: (value: Value) => Value,
): Map<number, Value> {
  const copies = new Map<number, Value>();
  for (const [key, value] of map ?? []) copies.set(key, copy(value));
  return copies;
}

/** `before` is the same table under earlier changes. It stays as it is, since games may be using it. */
export function withChanges<Base extends IndexedTable>(
  base: Base,
  changes: Iterable<TableChange> = [],
  before?: ChangedTable<Base>,
): ChangedTable<Base> {
  const copyList = (list: number[]): number[] => list.slice();
  const changed: ChangedTable<Base> = {
    base,
    addedThings: before?.addedThings.slice() ?? [],
    addedQuestionIds: before?.addedQuestionIds.slice() ?? [],
    addedThingById: new Map(before?.addedThingById),
    addedQuestionById: new Map(before?.addedQuestionById),
    details: new Map(before?.details),
    wordings: new Map(before?.wordings),
    thingsByHash: copyOfEach(before?.thingsByHash, copyList),
    questionsByHash: copyOfEach(before?.questionsByHash, copyList),
    finerThings: copyOfEach(before?.finerThings, copyList),
    cells: copyOfEach(before?.cells, (cells) => new Map(cells)),
    removed: new Set(before?.removed),
    retired: new Set(before?.retired),
  };
  for (const change of changes) applyChange(changed, change);
  return changed;
}
