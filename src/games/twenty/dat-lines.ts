import { grouped } from '../../i18n/text.js';
import { UserError } from '../../i18n/user-error.js';
import { checkFileSize, isTooLong, MAX_LINES, MAX_TEXT } from './limits.js';

export interface SourceLine {
  number: number;
  text: string;
}

const SURELY_TOO_LONG = 10 * MAX_TEXT;
const NO_BREAK_SPACES = /[\u00a0\u2007\u202f]/g;
const ZERO_WIDTH = /[\u200b\ufeff]/g;

export function refuseLine(number: number, cause: string): never {
  throw new UserError(`At line ${grouped(number)}: ${cause}`);
}

/** Without the invisible characters that web pages and word processors leave in text. */
export function plainSpaces(text: string): string {
  return text.replace(NO_BREAK_SPACES, ' ').replace(ZERO_WIDTH, '');
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UserError('This file is not UTF-8 text. Open it in a text editor and save it as UTF-8.');
  }
}

export function checkLength(text: string, lineNumber: number): void {
  if (isTooLong(text)) refuseLine(lineNumber, `a line can hold at most ${MAX_TEXT} characters.`);
}

/**
 * A file's lines, trimmed, without the blank ones. It goes line by line, because splitting or
 * replacing across a whole file can take many times its size in memory.
 */
export function sourceLines(bytes: Uint8Array): SourceLine[] {
  checkFileSize(bytes.length);
  const source = decode(bytes);
  const lineEnd = /[\n\r\u0085\u2028\u2029]/g;
  const lines: SourceLine[] = [];
  for (let start = 0, number = 1; start < source.length; number++) {
    lineEnd.lastIndex = start;
    const end = lineEnd.test(source) ? lineEnd.lastIndex - 1 : source.length;
    const raw = source.slice(start, end).trim();
    start = end + (source.startsWith('\r\n', end) ? 2 : 1);
    if (raw.length > SURELY_TOO_LONG) checkLength(raw, number);
    const text = raw && plainSpaces(raw).trim();
    if (!text) continue;
    if (text.includes('\0')) refuseLine(number, 'this is not plain text. Please save it as UTF-8 text.');
    if (lines.push({ number, text }) > MAX_LINES) {
      refuseLine(number, `a tree file can have at most ${grouped(MAX_LINES)} lines.`);
    }
  }
  return lines;
}
