import { counted, grouped } from '../../i18n/text.js';
import { QUESTION_MARKER, unescapeAnswer } from './dat-escape.js';
import { checkLength, refuseLine, type SourceLine, sourceLines } from './dat-lines.js';
import { type Entry, Tree } from './tree.js';

/** One way of writing entries: how many lines each takes, and how to read the one that starts at `first`. */
interface Format {
  linesPerEntry: number;
  read(first: SourceLine, next: SourceLine | undefined, isFirstEntry: boolean): Entry;
}

const LETTER_MARKER = /^[qa]:/i;
const LONE_MARKER = /^[qa]:$/i;

const DAT: Format = {
  linesPerEntry: 1,
  read: ({ text }, _next, isFirstEntry) =>
    QUESTION_MARKER.test(text)
      ? { text: text.slice('#Q:'.length).trimStart(), isQuestion: true }
      : { text: unescapeAnswer(text, isFirstEntry), isQuestion: false },
};

const MARKER_THEN_TEXT: Format = {
  linesPerEntry: 1,
  read({ number, text }) {
    if (!LETTER_MARKER.test(text)) refuseLine(number, 'every line of this file must start with Q: or A:.');
    return { text: text.slice('Q:'.length).trimStart(), isQuestion: /^q/i.test(text) };
  },
};

const MARKER_ABOVE_TEXT: Format = {
  linesPerEntry: 2,
  read({ number, text }, next) {
    if (!LONE_MARKER.test(text)) refuseLine(number, 'expected Q: or A: on a line of its own.');
    return { text: !next || LONE_MARKER.test(next.text) ? '' : next.text, isQuestion: /^q/i.test(text) };
  },
};

function formatOf(firstEntry: string): Format {
  if (LONE_MARKER.test(firstEntry)) return MARKER_ABOVE_TEXT;
  return LETTER_MARKER.test(firstEntry) ? MARKER_THEN_TEXT : DAT;
}

function readEntries(lines: SourceLine[], format: Format): Entry[] {
  const entries: Entry[] = [];
  // For each branch still to come, the line of the question that needs it.
  const awaited = [0];
  for (let at = 0, first = lines[0]; first; at += format.linesPerEntry, first = lines[at]) {
    if (awaited.pop() === undefined) {
      refuseLine(
        first.number,
        `the tree is already complete, with ${counted(lines.length - at, 'line')} left over. ` +
          'A question above may have lost its marker.',
      );
    }
    const entry = format.read(first, lines[at + 1], at === 0);
    if (!entry.text) refuseLine(first.number, `this ${entry.isQuestion ? 'question' : 'answer'} is empty.`);
    checkLength(entry.text, lines[at + format.linesPerEntry - 1]?.number ?? first.number);
    if (entry.isQuestion) awaited.push(first.number, first.number);
    entries.push(entry);
  }
  const unfinished = awaited.pop();
  if (unfinished !== undefined) {
    refuseLine(
      lines.at(-1)?.number ?? 1,
      `the file ends too soon. The question on line ${grouped(unfinished)} needs a yes and a no branch.`,
    );
  }
  return entries;
}

function commentIn(first: SourceLine | undefined): string | undefined {
  if (!first?.text.startsWith('?')) return undefined;
  const comment = first.text.slice(1).trimStart();
  checkLength(comment, first.number);
  return comment;
}

/** The comment of a file that starts with these lines. */
export function readComment(firstLines: Uint8Array): string {
  return commentIn(sourceLines(firstLines)[0]) ?? '';
}

/** Reads a whole tree, or throws a UserError that names the line and the cause. */
export function readTree(bytes: Uint8Array): Tree {
  const lines = sourceLines(bytes);
  const comment = commentIn(lines[0]);
  const heading = comment === undefined ? undefined : lines.shift();
  const first = lines[0] ?? refuseLine(heading?.number ?? 1, 'the file has no questions or answers.');
  return new Tree(comment ?? '', readEntries(lines, formatOf(first.text)));
}
