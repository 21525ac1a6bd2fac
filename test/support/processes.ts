import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import type { StandInOptions } from '../stand-in/discord.js';
import { botEnvironment, type Environment, FERMI, Program } from './bot-process.js';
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

/** The settings that make the built bot use this scene. */
export function configured({ discord, dataDir }: Scene): Environment {
  return botEnvironment(discord, dataDir);
}

/** Runs the built command to its end, in the scene's data folder. */
export async function fermi(
  scene: Scene,
  args: string,
  { input = '', ...environment }: Environment = {},
): Promise<{ code: number | null; output: string }> {
  const program = new Program([FERMI, ...args.split(' ')], scene.dataDir, environment);
  program.child.stdin.end(input);
  return { code: await program.exited, output: program.output };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
