import type { ZodType } from 'zod';

export type Owner = 'server' | 'player';

/** A type of record. Its keys are `<name>:<part>:<part>…`. */
export interface RecordType<Value> {
  name: string;
  /** Goes up when the shape changes, so that an older release leaves the record alone. */
  version: number;
  schema: ZodType<Value>;
  /** Turns the data of an earlier version into what `schema` reads. Not needed when its defaults are enough. */
  migrate?(data: unknown, version: number): unknown;
  /** Whose ids the key starts with, in order. The record is erased with any of them. */
  owners: Owner[];
  /** For a server's record that names players: what /forget leaves of it. The same value means no change. */
  withoutPlayer?(value: Value, player: string, now: number): Value | undefined;
  /** For a player's record that enforces a limit, which /forget must not lift. */
  outlastsForget?(keyParts: string[], now: number): boolean;
  ttl?: number;
  /** How many to keep in memory. Only for a server's records, because only one process writes those. */
  cached?: number;
}

export interface RecordKey<Value> {
  type: RecordType<Value>;
  key: string;
}

export interface Write extends RecordKey<unknown> {
  /** Undefined deletes the record. */
  value: unknown;
}

const registry = new Map<string, RecordType<unknown>>();

/** Adds a type to the registry, which erasure, expiry, `backup` and `copy-store` follow. */
export function defineRecordType<Value>(type: RecordType<Value>): RecordType<Value> {
  if (registry.has(type.name)) throw new Error(`Two record types are called ${type.name}`);
  registry.set(type.name, type);
  return type;
}

export function recordTypes(): RecordType<unknown>[] {
  return [...registry.values()];
}

export function recordTypeOf(key: string): RecordType<unknown> | undefined {
  return registry.get(key.split(':', 1)[0] ?? '');
}

export function recordKey<Value>(type: RecordType<Value>, ...parts: (string | number)[]): RecordKey<Value> {
  return { type, key: `${type.name}:${parts.join(':')}` };
}

export function partsOf(key: string): string[] {
  return key.split(':').slice(1);
}

export function put<Value>({ type, key }: RecordKey<Value>, value: NoInfer<Value> | undefined): Write {
  return { type, key, value };
}
