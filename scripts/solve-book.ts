import { writeFileSync } from 'node:fs';
import { MAX_DIGITS } from '../src/bagels/clue.js';
import type { Book } from '../src/bagels/solver/book.js';
import { searchOpening, searchStrategy } from './solve-strategy.js';

const BOOK_PATH = 'src/bagels/solver/book.json';

/** How many guesses the search tries in each position. Longer numbers get an opening only. */
const SEARCH_WIDTHS: Record<number, number> = { 1: Infinity, 2: Infinity, 3: Infinity, 4: 8 };

const book: Book = {};
for (let digits = 1; digits <= MAX_DIGITS; digits++) {
  const width = SEARCH_WIDTHS[digits];
  const entries = width ? searchStrategy(digits, width) : searchOpening(digits);
  book[digits] = entries;
  console.log(`Length ${digits}, positions stored: ${Object.keys(entries).length}`);
}
writeFileSync(BOOK_PATH, `${JSON.stringify(book, undefined, 2)}\n`);
