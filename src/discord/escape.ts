import { printable } from '../game/text.js';

const MARKUP = /[\\*_~|`[\]<>#]/g;
const LIST_MARKER = /^(\s*\d*)([-+]|(?<=\d)\.)(?=\s|#|\\#|$)/;
// These ignore backslashes, so an invisible space splits them instead.
const PING_LINK_OR_EMOJI = /@|:(?=\/\/|[\w+-]+:)|(?<=discord(?:app)?)\.|(?<=\bwww)\./gi;
const NEEDS_CARE = /[^\w ?!,'()=·]|_/;

/** Text that Discord shows as it is: no pings, markup, links or line breaks. */
export function escapeText(text: string): string {
  if (!NEEDS_CARE.test(text)) return text;
  return printable(text)
    .replace(PING_LINK_OR_EMOJI, '$&\u200b')
    .replace(MARKUP, '\\$&')
    .replace(LIST_MARKER, '$1\\$2');
}
