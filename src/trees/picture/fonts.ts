import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { printable } from '../../i18n/text.js';
import { coverageOf } from './coverage.js';

export const MISSING = '\ufffd';

// Private names, so that a DejaVu installed on the host is never picked instead.
const REGULAR = 'FermiRegular';
const BOLD = 'FermiBold';

async function register(file: string, family: string): Promise<Buffer> {
  const font = await readFile(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`));
  if (!GlobalFonts.register(font, family)) throw new Error(`The picture font ${file} could not be loaded.`);
  return font;
}

const covered = coverageOf(await register('DejaVuSans.ttf', REGULAR));
await register('DejaVuSans-Bold.ttf', BOLD);

export class Font {
  readonly css: string;
  readonly lineHeight: number;
  readonly #ruler = createCanvas(1, 1).getContext('2d');
  readonly #widths = new Map<string, number>();

  constructor(size: number, weight: 'regular' | 'bold') {
    // The bold face lacks some of the regular one's characters.
    this.css = `${size}px ${weight === 'bold' ? `${BOLD}, ` : ''}${REGULAR}`;
    this.lineHeight = Math.round(size * 1.25);
    this.#ruler.font = this.css;
  }

  /** Adds up remembered characters: near enough, and far cheaper than shaping every trial line. */
  widthOf(text: string): number {
    let total = 0;
    for (const character of text) {
      const width = this.#widths.get(character) ?? this.#ruler.measureText(character).width;
      this.#widths.set(character, width);
      total += width;
    }
    return total;
  }
}

// The non-joiner stays because Persian spelling needs it.
const INVISIBLE = /(?!\u200c)\p{Default_Ignorable_Code_Point}/gu;
const PILED_MARKS = /(\p{M}{2})\p{M}+/gu;

/** One line of our own fonts' characters. The canvas would borrow any other from the host's fonts. */
export function drawable(text: string): string {
  return printable(text)
    .replace(INVISIBLE, '')
    .normalize()
    .replace(PILED_MARKS, '$1')
    .replace(/\s+/g, ' ')
    .replace(/[^ -~]/gu, (character) => (covered.has(character.codePointAt(0) ?? 0) ? character : MISSING))
    .trim();
}
