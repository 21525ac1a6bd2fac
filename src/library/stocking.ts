import { randomUUID } from 'node:crypto';
import { Refusal } from '../game/refusal.js';
import { readTree } from '../twenty/dat-read.js';
import { writeTree } from '../twenty/dat-write.js';
import type { Tree } from '../twenty/tree.js';
import type { Mode } from './history.js';
import { type Library, type TreeRef, versionName } from './library.js';
import { matchName } from './tree-name.js';

/** When the name is taken, changes nothing and gives the name of the tree that has it. */
export function create(library: Library, ref: TreeRef, tree: Tree, by: string): Promise<string | undefined> {
  return library.changing(ref, async (head) => {
    const taken = matchName(await library.names(ref.server), ref.name);
    if (!taken) await library.apply(ref, head, { change: { kind: 'create' }, by, tree });
    return taken;
  });
}

function uploadName(name: string, by: string, token: string): string {
  return versionName(name, `${by}-${token}`);
}

/** Holds an upload until its sender confirms it, and gives the token to confirm it with. */
export function offerReplacement(
  library: Library,
  { server, name }: TreeRef,
  tree: Tree,
  by: string,
): Promise<string> {
  return library.exclusively(server, async () => {
    const token = randomUUID().slice(0, 8);
    const bytes = writeTree(tree);
    await library.folders.checkRoom(server, name, bytes.length);
    await library.folders.uploads.keep(server, uploadName(name, by, token), bytes);
    return token;
  });
}

/** Undefined when the upload is no longer waiting. */
export function replace(
  library: Library,
  ref: TreeRef,
  token: string,
  by: string,
): Promise<Tree | undefined> {
  return library.changing(ref, async (head) => {
    const bytes = await library.folders.uploads.read(ref.server, uploadName(ref.name, by, token));
    if (!bytes) return undefined;
    const tree = readTree(bytes);
    await library.apply(ref, head, { change: { kind: 'replace' }, by, tree });
    await library.folders.uploads.discard(ref.server, uploadName(ref.name, by, token));
    return tree;
  });
}

/** Gives the event's number. */
export function remove(library: Library, ref: TreeRef, by: string): Promise<number> {
  return library.changing(ref, async (head) => {
    await library.find(ref.server, ref.name);
    return library.apply(ref, head, { change: { kind: 'delete' }, by, tree: undefined });
  });
}

/** Brings back the file as it was before an event. The file that it replaces is kept in turn. */
export function restore(library: Library, ref: TreeRef, eventId: number, by: string): Promise<Tree> {
  return library.changing(ref, async (head) => {
    const bytes = await library.folders.versions.read(ref.server, versionName(ref.name, eventId));
    if (!bytes) throw new Refusal('That version is no longer kept. Upload a copy if you have one.');
    const tree = readTree(bytes);
    const isAlreadyBack = (await library.bytes(ref))?.equals(bytes);
    if (!isAlreadyBack) await library.apply(ref, head, { change: { kind: 'restore' }, by, tree });
    return tree;
  });
}

export function setMode(library: Library, ref: TreeRef, mode: Mode): Promise<void> {
  return library.changing(ref, (head) => library.history.saveHead(ref.server, ref.name, { ...head, mode }));
}
