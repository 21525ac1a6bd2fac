import { randomUUID } from 'node:crypto';
import { readTree } from '../games/twenty/dat-read.js';
import { writeTree } from '../games/twenty/dat-write.js';
import type { Tree } from '../games/twenty/tree.js';
import { UserError } from '../i18n/user-error.js';
import type { LearningMode } from './history.js';
import { type TreeRef, type TreeRepository, versionName } from './repository.js';
import { matchName } from './tree-name.js';

/** When the name is taken, changes nothing and gives the name of the tree that has it. */
export function create(
  trees: TreeRepository,
  ref: TreeRef,
  tree: Tree,
  by: string,
): Promise<string | undefined> {
  return trees.changing(ref, async (meta) => {
    const taken = matchName(await trees.names(ref.server), ref.name);
    if (!taken) await trees.apply(ref, meta, { change: { kind: 'create' }, by, tree });
    return taken;
  });
}

function uploadName(name: string, by: string, token: string): string {
  return versionName(name, `${by}-${token}`);
}

/** Holds an upload until its sender confirms it, and gives the token to confirm it with. */
export function offerReplacement(
  trees: TreeRepository,
  { server, name }: TreeRef,
  tree: Tree,
  by: string,
): Promise<string> {
  return trees.exclusively(server, async () => {
    const token = randomUUID().slice(0, 8);
    const bytes = writeTree(tree);
    await trees.folders.checkRoom(server, name, bytes.length);
    await trees.folders.uploads.keep(server, uploadName(name, by, token), bytes);
    return token;
  });
}

/** Undefined when the upload is no longer waiting. */
export function replace(
  trees: TreeRepository,
  ref: TreeRef,
  token: string,
  by: string,
): Promise<Tree | undefined> {
  return trees.changing(ref, async (meta) => {
    const bytes = await trees.folders.uploads.read(ref.server, uploadName(ref.name, by, token));
    if (!bytes) return undefined;
    const tree = readTree(bytes);
    await trees.apply(ref, meta, { change: { kind: 'replace' }, by, tree });
    await trees.folders.uploads.discard(ref.server, uploadName(ref.name, by, token));
    return tree;
  });
}

/** Gives the event's number. */
export function remove(trees: TreeRepository, ref: TreeRef, by: string): Promise<number> {
  return trees.changing(ref, async (meta) => {
    await trees.find(ref.server, ref.name);
    return trees.apply(ref, meta, { change: { kind: 'delete' }, by, tree: undefined });
  });
}

/** Brings back the file as it was before an event. The file that it replaces is kept in turn. */
export function restore(trees: TreeRepository, ref: TreeRef, eventId: number, by: string): Promise<Tree> {
  return trees.changing(ref, async (meta) => {
    const bytes = await trees.folders.versions.read(ref.server, versionName(ref.name, eventId));
    if (!bytes) throw new UserError('That version is no longer kept. Upload a copy if you have one.');
    const tree = readTree(bytes);
    const isAlreadyBack = (await trees.bytes(ref))?.equals(bytes);
    if (!isAlreadyBack) await trees.apply(ref, meta, { change: { kind: 'restore' }, by, tree });
    return tree;
  });
}

export function setMode(trees: TreeRepository, ref: TreeRef, mode: LearningMode): Promise<void> {
  return trees.changing(ref, (meta) => trees.history.saveMeta(ref.server, ref.name, { ...meta, mode }));
}
