import type { ZodType } from 'zod';

/** A kind of record. Its keys are `<name>:<part>:<part>…`. */
export interface Kind<Value> {
  name: string;
  schema: ZodType<Value>;
  ttl?: number;
  /**
   * How many records to keep in memory. Only for kinds that belong to one server,
   * because only one process writes those.
   */
  cached?: number;
}

export interface Slot<Value> {
  kind: Kind<Value>;
  key: string;
}

export interface Write extends Slot<unknown> {
  /** Undefined deletes the record. */
  value: unknown;
}

export function slot<Value>(kind: Kind<Value>, ...parts: (string | number)[]): Slot<Value> {
  return { kind, key: `${kind.name}:${parts.join(':')}` };
}

export function partsOf(key: string): string[] {
  return key.split(':').slice(1);
}

export function put<Value>({ kind, key }: Slot<Value>, value: NoInfer<Value> | undefined): Write {
  return { kind, key, value };
}
