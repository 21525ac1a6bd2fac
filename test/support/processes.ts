import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import type { StandInOptions } from '../stand-in/discord.js';
import { Program } from './bot-process.js';
import { Scene } from './scene.js';

/** A scene for the built bot. Whatever still runs when the test ends is killed. */
export async function createScene(options?: StandInOptions): Promise<Scene> {
  const scene = new Scene(options);
  onTestFinished(async () => {
    await Promise.all([...Program.running].map((program) => program.kill()));
    scene.close();
    expect(scene.discord.rejections).toEqual([]);
  });
  await scene.discord.listen();
  return scene;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
