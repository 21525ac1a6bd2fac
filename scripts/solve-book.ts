import { writeFileSync } from 'node:fs';
import { type Book, positionKey } from '../src/games/bagels/solver/book.js';
import { searchStrategy } from './solve-strategy.js';

const BOOK_PATH = 'src/games/bagels/solver/book.json';

/** How many guesses the search tries in each position, by length. */
const SEARCH_WIDTHS = new Map([
  [1, Infinity],
  [2, Infinity],
  [3, Infinity],
  [4, 8],
]);

/** Longer numbers are too many to search and get an opening only. The first three are mikemag/Mastermind's. */
const OPENINGS = ['11234', '112234', '1122334', '11223344', '111223344'];

const book: Book = {};
for (const [digits, width] of SEARCH_WIDTHS) {
  console.log(`Searching ${digits}-digit strategies`);
  book[digits] = searchStrategy(digits, width);
}
for (const opening of OPENINGS) book[opening.length] = { [positionKey([])]: opening };
writeFileSync(BOOK_PATH, `${JSON.stringify(book, undefined, 2)}\n`);
