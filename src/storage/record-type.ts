import type { ZodType } from 'zod';

/** A kind of record. Its keys are `<name>:<part>:<part>…`. */
export interface RecordType<Value> {
  name: string;
  schema: ZodType<Value>;
  ttl?: number;
  /**
   * How many records to keep in memory. Only for kinds that belong to one server,
   * because only one process writes those.
   */
  cached?: number;
}

export interface RecordKey<Value> {
  kind: RecordType<Value>;
  key: string;
}

export interface Write extends RecordKey<unknown> {
  /** Undefined deletes the record. */
  value: unknown;
}

export function recordKey<Value>(kind: RecordType<Value>, ...parts: (string | number)[]): RecordKey<Value> {
  return { kind, key: `${kind.name}:${parts.join(':')}` };
}

export function partsOf(key: string): string[] {
  return key.split(':').slice(1);
}

export function put<Value>({ kind, key }: RecordKey<Value>, value: NoInfer<Value> | undefined): Write {
  return { kind, key, value };
}
