import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function makeScratch(): string {
  return mkdtempSync(join(tmpdir(), 'fermi-'));
}

export function removeScratch(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}
