import { Tree } from '../games/twenty/tree.js';

const BYTES_PER_VALUE = 24;
const BYTES_PER_CHARACTER = 2;

/** Roughly the bytes that a value holds: trees, typed arrays, text, and any maps, arrays and objects of these. */
export function memorySize(value: unknown): number {
  if (typeof value === 'string') return BYTES_PER_VALUE + BYTES_PER_CHARACTER * value.length;
  if (typeof value !== 'object' || value === null) return BYTES_PER_VALUE;
  if (value instanceof Tree || ArrayBuffer.isView(value)) return value.byteLength;
  let bytes = BYTES_PER_VALUE;
  for (const member of value instanceof Map || Array.isArray(value) ? value : Object.values(value)) {
    bytes += memorySize(member);
  }
  return bytes;
}
