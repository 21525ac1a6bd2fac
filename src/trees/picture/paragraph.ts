import { drawable, type Font } from './fonts.js';

const MAX_LINES = 3;
const ELLIPSIS = '…';
/** With the character before it, which must not be half of a surrogate pair. */
const NEVER_STARTS_A_LINE = /^[^\udc00-\udfff][?？!！、。）」』ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]/;

export interface Paragraph {
  lines: string[];
  font: Font;
  width: number;
  height: number;
}

/** As much of the start as fits, and never nothing, so that wrapping always moves on. */
function fittingStart(text: string, font: Font, room: number): string {
  let start = '';
  let width = 0;
  for (const character of text) {
    width += font.widthOf(character);
    if (width > room && start) break;
    start += character;
  }
  return start;
}

/** Japanese breaks anywhere, except before closing punctuation, a small kana or a long-vowel mark. */
function breakBefore(text: string, end: number): number {
  return end > 2 && NEVER_STARTS_A_LINE.test(text.slice(end - 1, end + 1)) ? end - 1 : end;
}

function wrapped(text: string, font: Font, room: number, linesLeft: number): string[] {
  const start = fittingStart(text, font, room);
  if (start === text) return [text];
  if (linesLeft === 1) return [fittingStart(text, font, room - font.widthOf(ELLIPSIS)).trimEnd() + ELLIPSIS];
  const space = text.lastIndexOf(' ', start.length);
  const line =
    space > start.length / 3 ? text.slice(0, space) : start.slice(0, breakBefore(text, start.length));
  return [line, ...wrapped(text.slice(line.length).trimStart(), font, room, linesLeft - 1)];
}

/** Any text as a few lines no wider than `room`, ending in an ellipsis if there was more. */
export function paragraph(text: string, font: Font, room: number): Paragraph {
  const lines = wrapped(drawable(text), font, room, MAX_LINES);
  const width = Math.max(...lines.map((line) => font.widthOf(line)));
  return { lines, font, width, height: lines.length * font.lineHeight };
}
