import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { INDENT, MARGIN, PADDING, type PictureLayout, type Row, WIDTH } from './layout.js';
import type { Side } from './outline.js';
import type { Paragraph } from './paragraph.js';

const SCALE = 1.5;
const PAPER = '#ffffff';
const INK = '#1b1f27';
const LINE = '#7a8290';
const REPLY_COLOURS = { yes: '#11703a', no: '#8f3a34' };
const SHAPES = {
  question: { fill: '#e8f0fe', edge: '#3b63b5', radius: 0, sheets: [0] },
  folded: { fill: '#f1f2f5', edge: '#5f6775', radius: 0, sheets: [4, 0] },
  answer: { fill: '#fff2c2', edge: '#94700a', radius: 18, sheets: [0] },
};
const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Nko}]/u;

function paintText(pen: SKRSContext2D, text: Paragraph[], x: number, top: number, colour: string): void {
  pen.fillStyle = colour;
  let y = top;
  for (const { lines, font, width } of text) {
    pen.font = font.cssFor(lines.join(''));
    pen.direction = RIGHT_TO_LEFT.test(lines.join('')) ? 'rtl' : 'ltr';
    for (const line of lines) {
      // The width is an estimate, so a line that shapes wider is squeezed into it.
      pen.fillText(line, x, y + font.lineHeight * 0.78, width);
      y += font.lineHeight;
    }
  }
}

function paintBox(pen: SKRSContext2D, { kind, left, textLeft, top, width, height, text }: Row): void {
  const { fill, edge, radius, sheets } = SHAPES[kind];
  pen.fillStyle = fill;
  pen.strokeStyle = edge;
  for (const offset of sheets) {
    pen.beginPath();
    pen.roundRect(left + offset, top + offset, width, height, radius);
    pen.fill();
    pen.stroke();
  }
  paintText(pen, text, textLeft, top + PADDING.y, INK);
}

function paintBranch(
  pen: SKRSContext2D,
  parent: Row,
  { kind, left, top, height }: Row,
  branch: Side,
  { replies, replyWidth }: PictureLayout,
): void {
  const trunk = parent.left + INDENT / 2;
  const middle = top + height / 2;
  pen.strokeStyle = LINE;
  pen.beginPath();
  pen.moveTo(trunk, parent.top + parent.height);
  pen.lineTo(trunk, middle);
  pen.lineTo(left, middle);
  pen.stroke();

  const { radius } = SHAPES[kind];
  pen.fillStyle = REPLY_COLOURS[branch];
  pen.beginPath();
  pen.roundRect(left, top, replyWidth, height, [radius, 0, 0, radius]);
  pen.fill();
  const label = replies[branch];
  paintText(pen, [label], left + (replyWidth - label.width) / 2, middle - label.height / 2, PAPER);
}

export function paint(layout: PictureLayout): Canvas {
  const { heading, rows, height } = layout;
  const canvas = createCanvas(WIDTH * SCALE, Math.ceil(height * SCALE));
  const pen = canvas.getContext('2d');
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SCALE, SCALE);
  pen.lineWidth = 2 / SCALE;
  pen.textAlign = 'left';
  // Otherwise the host's language picks some letter forms.
  pen.lang = 'en';
  paintText(pen, heading, MARGIN, MARGIN, INK);
  for (const row of rows) {
    const parent = rows.find(({ node }) => node === row.from?.node);
    paintBox(pen, row);
    if (parent && row.from) paintBranch(pen, parent, row, row.from.branch, layout);
  }
  return canvas;
}
