import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { openSync } from 'fontkit';
import { printable } from '../../i18n/text.js';

export const MISSING = '\ufffd';

type Weight = 'regular' | 'bold';

/** A typeface, loaded the first time that a character is looked for in it. */
class Typeface {
  #characters: Set<number> | undefined;

  /** The name is private, so that a font installed on the host is never picked instead. */
  constructor(
    private readonly name: string,
    private readonly files: Record<Weight, string>,
  ) {}

  has(character: string): boolean {
    this.#characters ??= this.#load();
    return this.#characters.has(character.codePointAt(0) ?? 0);
  }

  family(weight: Weight): string {
    return `${this.name}-${weight}`;
  }

  #load(): Set<number> {
    const { resolve } = createRequire(import.meta.url);
    for (const weight of ['regular', 'bold'] as const) {
      // Fonts are registered for the whole process, so another thread may have done it.
      const family = this.family(weight);
      if (!GlobalFonts.has(family) && !GlobalFonts.registerFromPath(resolve(this.files[weight]), family)) {
        throw new Error(`The picture font ${this.files[weight]} could not be loaded.`);
      }
    }
    const font = openSync(resolve(this.files.regular));
    if ('fonts' in font) throw new Error(`${this.files.regular} is a collection, not one font.`);
    return new Set(font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)));
  }
}

const MAIN = new Typeface('FermiMain', {
  regular: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  bold: 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
});
const JAPANESE = new Typeface('FermiJapanese', {
  regular: '@expo-google-fonts/biz-udpgothic/400Regular/BIZUDPGothic_400Regular.ttf',
  bold: '@expo-google-fonts/biz-udpgothic/700Bold/BIZUDPGothic_700Bold.ttf',
});

export class Font {
  readonly lineHeight: number;
  readonly #widths = new Map<string, number>();
  readonly #ruler = createCanvas(1, 1).getContext('2d');

  constructor(
    private readonly size: number,
    private readonly weight: Weight,
  ) {
    this.lineHeight = Math.round(size * 1.25);
  }

  /** For text that `drawable` gave. It names only the typefaces that the text needs, which are loaded by then. */
  cssFor(text: string): string {
    const typefaces = [...text].every((character) => MAIN.has(character)) ? [MAIN] : [MAIN, JAPANESE];
    // A bold face lacks some of the regular one's characters.
    const weights: Weight[] = this.weight === 'bold' ? ['bold', 'regular'] : ['regular'];
    const families = typefaces.flatMap((typeface) => weights.map((weight) => typeface.family(weight)));
    return `${this.size}px ${families.join(', ')}`;
  }

  /** Adds up remembered characters: near enough, and far cheaper than shaping every trial line. */
  widthOf(text: string): number {
    let total = 0;
    for (const character of text) total += this.#widths.get(character) ?? this.#measure(character);
    return total;
  }

  #measure(character: string): number {
    this.#ruler.font = this.cssFor(character);
    const { width } = this.#ruler.measureText(character);
    this.#widths.set(character, width);
    return width;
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
    .replace(/[^ -~]/gu, (character) =>
      MAIN.has(character) || JAPANESE.has(character) ? character : MISSING,
    )
    .trim();
}
