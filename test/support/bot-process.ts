import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/config/package.js';
import type { StandIn } from '../stand-in/discord.js';

export const FERMI = join(PACKAGE_ROOT, 'dist', 'bin', 'fermi-bot.js');

export type Environment = Record<string, string | undefined>;

/** A program run by Node, with nothing inherited from this process's settings. */
export class Program {
  static readonly running = new Set<Program>();
  output = '';
  readonly exited: Promise<number | null>;
  readonly child: ChildProcessWithoutNullStreams;

  constructor(args: string[], folder: string, environment: Environment = {}) {
    // Port 9 on loopback is closed, so a forgotten setting cannot reach the real Discord.
    const env = { PATH: process.env.PATH, DISCORD_API_URL: 'http://127.0.0.1:9/api', ...environment };
    this.child = spawn(process.execPath, args, { cwd: folder, env });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        this.output += text;
        this.child.emit('output');
      });
    }
    Program.running.add(this);
    this.exited = once(this.child, 'close').then(([code]) => {
      Program.running.delete(this);
      return code;
    });
  }

  async waitFor(pattern: RegExp): Promise<this> {
    while (!pattern.test(this.output)) {
      const hasExited = await Promise.race([
        once(this.child, 'output').then(() => false),
        this.exited.then(() => true),
      ]);
      if (hasExited && !pattern.test(this.output))
        throw new Error(`Exited without ${pattern}: ${this.output}`);
    }
    return this;
  }

  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}

process.once('exit', () => {
  for (const { child } of Program.running) child.kill('SIGKILL');
});

export function botEnvironment(discord: StandIn, dataDir: string): Environment {
  return { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATA_DIR: dataDir };
}

/** The built bot, once it is ready. */
export function startProcess(discord: StandIn, dataDir: string, extra: Environment = {}): Promise<Program> {
  return new Program([FERMI, 'start'], dataDir, { ...botEnvironment(discord, dataDir), ...extra }).waitFor(
    /is ready/,
  );
}
