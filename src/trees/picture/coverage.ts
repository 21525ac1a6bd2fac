const FULL_UNICODE_FORMAT = 12;

/** The code points that a TrueType font has glyphs for, read from its `cmap` table. */
export function coverageOf(font: Buffer): Set<number> {
  const cmap = font.readUInt32BE(font.indexOf('cmap') + 8);
  const subtable = Array.from(
    { length: font.readUInt16BE(cmap + 2) },
    (_, index) => cmap + font.readUInt32BE(cmap + 8 + 8 * index),
  ).find((start) => font.readUInt16BE(start) === FULL_UNICODE_FORMAT);
  if (subtable === undefined) throw new Error('The picture font has no full Unicode character map.');

  const covered = new Set<number>();
  for (let range = 0; range < font.readUInt32BE(subtable + 12); range++) {
    const start = subtable + 16 + 12 * range;
    for (let code = font.readUInt32BE(start); code <= font.readUInt32BE(start + 4); code++) covered.add(code);
  }
  return covered;
}
