export const QUESTION_MARKER = /^#q:/i;

// The first entry also decides the file's format, so more can be mistaken for a marker there.
const ANYWHERE = /^\\*#q:/i;
const AS_FIRST_ENTRY = /^\\*(#q:|[qa]:|\?)/i;

function looksMarked(text: string, isFirst: boolean): boolean {
  return (isFirst ? AS_FIRST_ENTRY : ANYWHERE).test(text);
}

/** Puts a backslash before an answer that would be read back as something else. */
export function escapeAnswer(text: string, isFirst: boolean): string {
  return looksMarked(text, isFirst) ? `\\${text}` : text;
}

export function unescapeAnswer(line: string, isFirst: boolean): string {
  return line.startsWith('\\') && looksMarked(line, isFirst) ? line.slice(1) : line;
}
