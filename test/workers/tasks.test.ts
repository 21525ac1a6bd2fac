import { describe, expect, it } from 'vitest';
import { UserError } from '../../dist/src/i18n/user-error.js';
// Threads load only JavaScript, so these come from the build.
import { Tree } from '../../dist/src/knowledge/dat/tree.js';
import { mainThreadTurn } from '../../src/workers/main-thread.js';
import { inTurn } from '../../src/workers/pool.js';
import { tasks } from './sample-tasks.js';

const treeOf = (length: number) => new Tree('note', [{ text: 'é'.repeat(length), isQuestion: false }]);

describe('a task', () => {
  it('runs in this thread when its input is small, and in another when it is large', async () => {
    expect(await tasks.isOnMainThread('1', treeOf(10))).toBe(true);
    expect(await tasks.isOnMainThread('1', { within: [treeOf(100_000)] })).toBe(false);
  });

  it('carries trees and buffers both ways, sharing the memory of a tree', async () => {
    const sent = { trees: [treeOf(100_000)], bytes: Buffer.from('abc'), map: new Map([[1, 'one']]) };
    const back = await tasks.echo('1', sent);
    expect(back.trees[0].text(0)).toBe(sent.trees[0].text(0));
    expect([back.trees[0].comment, back.bytes.toString(), back.map.get(1)]).toEqual(['note', 'abc', 'one']);
    sent.trees[0].data.lines.write('ok');
    expect(back.trees[0].text(0)).toMatch(/^oké/);
  });

  it('carries a list that is held twice as one list', async () => {
    const names = [['owl'], ['dog', 'hound']];
    const back = await tasks.echo('1', { tree: treeOf(100_000), names, wording: { names } });
    expect(back.names).toEqual(names);
    expect(back.wording.names).toBe(back.names);
  });

  it('passes on a refusal as a UserError, and a fault as a fault', async () => {
    const refusal = await tasks.refuse('1', treeOf(100_000)).catch((error) => error);
    expect(refusal).toBeInstanceOf(UserError);
    expect(refusal.reason).toEqual({ key: 'files.tooLarge', values: { limit: 8 } });
    const fault = await tasks.fail('1', treeOf(100_000)).catch((error) => error);
    expect([fault instanceof UserError, fault.message]).toEqual([false, 'broken']);
  });

  it("finishes while another server's tasks are stuck", async () => {
    const gate = new Int32Array(new SharedArrayBuffer(100_000));
    const stuck = Array.from({ length: 20 }, () => tasks.waitFor('busy', gate));
    expect(await tasks.isOnMainThread('quiet', gate)).toBe(false);
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
    await Promise.all(stuck);
  });
});

it("lets a server's kinds of task take turns", async () => {
  const order: string[] = [];
  await Promise.all(
    ['draw', 'draw', 'draw', 'teach'].map((task) => inTurn('1', task, async () => order.push(task))),
  );
  expect(order).toEqual(['draw', 'teach', 'draw', 'draw']);
});

it("lets the event loop run between one server's turns on the main thread, and makes no other server wait", async () => {
  const order: string[] = [];
  setImmediate(() => order.push('loop'));
  await Promise.all(
    ['busy', 'busy', 'quiet'].map((server) => mainThreadTurn(server).then(() => order.push(server))),
  );
  expect(order).toEqual(['busy', 'quiet', 'loop', 'busy']);
});
