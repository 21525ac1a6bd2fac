import { asked, named } from '../../games/twenty/phrasing.js';
import type { Tree } from '../../games/twenty/tree.js';
import { counted } from '../../i18n/text.js';
import { Font, MISSING } from './fonts.js';
import type { Box } from './outline.js';
import { type Paragraph, paragraph } from './paragraph.js';

export const WIDTH = 560;
export const MARGIN = 16;
export const INDENT = 19;
export const REPLY_WIDTH = 62;
export const PADDING = { x: 10, y: 6 };
export const LABEL_FONT = new Font(15, 'bold');

const GAP = 10;
const TITLE_FONT = new Font(24, 'bold');
const NOTE_FONT = new Font(15, 'regular');
const QUESTION_FONT = new Font(18, 'regular');
const ANSWER_FONT = new Font(18, 'bold');

/** A box on its own line of the page. The reply that leads to it fills the part from `left` to `textLeft`. */
export interface Row extends Box {
  left: number;
  textLeft: number;
  top: number;
  width: number;
  height: number;
  text: Paragraph[];
}

export interface PictureLayout {
  heading: Paragraph[];
  rows: Row[];
  height: number;
}

function heightOf(text: Paragraph[]): number {
  return text.reduce((sum, { height }) => sum + height, 0);
}

function sizeOf(tree: Tree, node: number): string {
  return counted(tree.answersUnder(node), 'answer');
}

function textOf(tree: Tree, { node, kind }: Box, room: number): Paragraph[] {
  if (kind === 'answer') return [paragraph(named(tree.text(node)), ANSWER_FONT, room)];
  const question = paragraph(asked(tree.text(node)), QUESTION_FONT, room);
  return kind === 'folded' ? [question, paragraph(`▸ ${sizeOf(tree, node)}`, LABEL_FONT, room)] : [question];
}

function unplacedRow(tree: Tree, box: Box): Row {
  const left = MARGIN + box.depth * INDENT;
  const textLeft = left + (box.from ? REPLY_WIDTH : 0) + PADDING.x;
  const text = textOf(tree, box, WIDTH - MARGIN - textLeft - PADDING.x);
  const width = textLeft - left + Math.max(...text.map((part) => part.width)) + PADDING.x;
  return { ...box, left, textLeft, top: 0, width, height: heightOf(text) + 2 * PADDING.y, text };
}

function headingOf(tree: Tree, rows: Row[], title: string): Paragraph[] {
  const room = WIDTH - 2 * MARGIN;
  const name = paragraph(title, TITLE_FONT, room);
  const size = sizeOf(tree, rows[0]?.node ?? 0);
  const folded = rows.filter((row) => row.kind === 'folded').length;
  const notes = [folded ? `${size}, with ${counted(folded, 'branch', 'branches')} folded (▸).` : `${size}.`];
  const shown = [name, ...rows.flatMap((row) => row.text)].flatMap((part) => part.lines);
  if (shown.some((line) => line.includes(MISSING))) notes.push(`${MISSING} is a character the font lacks.`);
  return [name, ...notes.map((note) => paragraph(note, NOTE_FONT, room))];
}

/** An indented list of fixed width, which suits a phone better than a spreading diagram. */
export function layOut(tree: Tree, boxes: Box[], title: string): PictureLayout {
  const rows = boxes.map((box) => unplacedRow(tree, box));
  const heading = headingOf(tree, rows, title);
  let bottom = MARGIN + heightOf(heading) + GAP;
  for (const row of rows) {
    row.top = bottom + GAP;
    bottom = row.top + row.height;
  }
  return { heading, rows, height: bottom + MARGIN };
}
