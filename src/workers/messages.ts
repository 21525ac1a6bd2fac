import type { Message } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import { Tree, type TreeData } from '../knowledge/dat/tree.js';

export interface TaskRequest {
  /** The URL of the file that defines the task. */
  file: string;
  name: string;
  args: unknown;
}

export type TaskResponse = { result: unknown } | { refusal: Message };

/** A class is lost on the way between threads, so these stand in for the two that tasks use. */
type Packed = { $tree: TreeData; comment: string } | { $buffer: Uint8Array };

function isPlainObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function isPacked(value: unknown): value is Packed {
  return isPlainObject(value) && ('$tree' in value || '$buffer' in value);
}

/** Gives the same value when no member changes, so that a list which is held twice is still sent once. */
function mapMembers(value: unknown, change: (member: unknown) => unknown): unknown {
  if (!Array.isArray(value) && !isPlainObject(value)) return value;
  const before: unknown[] = Array.isArray(value) ? value : Object.values(value);
  const after = before.map(change);
  if (after.every((member, at) => member === before[at])) return value;
  return Array.isArray(value)
    ? after
    : Object.fromEntries(Object.keys(value).map((key, at) => [key, after[at]]));
}

function bufferOver({ buffer, byteOffset, byteLength }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

export function forThread(value: unknown): unknown {
  if (value instanceof Tree) return { $tree: value.data, comment: value.comment } satisfies Packed;
  return Buffer.isBuffer(value) ? ({ $buffer: value } satisfies Packed) : mapMembers(value, forThread);
}

export function fromThread(value: unknown): unknown {
  if (!isPacked(value)) return mapMembers(value, fromThread);
  if ('$buffer' in value) return bufferOver(value.$buffer);
  return new Tree(value.comment, { ...value.$tree, lines: bufferOver(value.$tree.lines) });
}

export async function responseOf(work: () => unknown): Promise<TaskResponse> {
  try {
    return { result: forThread(await work()) };
  } catch (error) {
    if (error instanceof UserError) return { refusal: error.reason };
    throw error;
  }
}

export function valueOrThrow(response: TaskResponse): unknown {
  if ('refusal' in response) throw new UserError(response.refusal);
  return fromThread(response.result);
}
