import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { retryDelay } from '../../src/config/retry.js';
import { FERMI, Program, startProcess } from '../support/bot-process.js';
import { eventually } from '../support/eventually.js';
import { configured, createScene, freePort } from '../support/processes.js';
import { connectionsAcrossPause, stalledUpload } from '../support/slow-network.js';

const launch = (scene, settings) =>
  new Program([FERMI, 'start'], scene.dataDir, { ...configured(scene), ...settings });
const start = (scene, settings) => startProcess(scene.discord, scene.dataDir, settings);
const play = ({ player, room }) => player.slash(room, 'bagels', { digits: 9 });

it('backs off up to a minute', () => {
  for (const [failures, most] of [
    [1, 1000],
    [2, 2000],
    [5, 16_000],
    [5000, 60_000],
  ]) {
    expect(retryDelay(failures)).toBeLessThanOrEqual(most);
    expect(retryDelay(failures)).toBeGreaterThan(most / 2);
  }
});

describe('an outage at the start', () => {
  it('of the gateway is waited out, with one session in the end', async () => {
    const scene = await createScene();
    scene.discord.gateway.outages = 2;
    const { output } = await start(scene);
    expect(output.match(/503.*Cannot reach Discord's gateway/g)).toHaveLength(2);
    expect((await play(scene)).text).toContain('Bagels');
    expect(scene.discord.gateway.identifies).toBe(1);
  });

  it.each([
    [/applications\/@me/, {}],
    [/gateway\/bot/, {}],
    [/gateway\/bot/, { SHARD_COUNT: '1' }],
  ])('of %s is waited out, with %o', async (route, settings) => {
    const scene = await createScene();
    scene.discord.faults.push({ route, status: 503, times: 4 });
    expect((await start(scene, settings)).output).toMatch(/Cannot reach Discord \(503.*Trying again/);
    expect((await play(scene)).text).toContain('Bagels');
  });

  it.each(['redis', 'postgres'])(
    'of %s is retried, reported as unhealthy, and can be stopped',
    async (kind) => {
      const scene = await createScene();
      const STORE_URL = `${kind}://me:hunter2@127.0.0.1:${await freePort()}`;
      const port = await freePort();
      const bot = launch(scene, { STORE_URL, HEALTH_PORT: String(port) });
      await bot.waitFor(/(Cannot open the store.*Trying again[\s\S]*){2}/);
      expect((await fetch(`http://127.0.0.1:${port}`)).status).toBe(503);
      expect(await bot.kill('SIGTERM')).toBe(0);
      expect(bot.output).not.toContain('hunter2');
    },
  );
});

it('logs a gateway outage and its end, and plays what it missed', async () => {
  const scene = await createScene();
  const bot = await start(scene);
  await play(scene);
  scene.discord.gateway.outages = 1;
  scene.discord.gateway.drop(4000);
  expect((await scene.player.type(scene.room, '123456789')).text).toContain('123456789');
  await bot.waitFor(/Lost the connection[\s\S]*"warn".*Cannot reach[\s\S]*Reconnected/);
});

describe('a failed registration', () => {
  it('is retried, and only then is the bot ready', async () => {
    const scene = await createScene();
    const fault = { route: /PUT/, status: 502, times: 1000 };
    scene.discord.faults.push(fault);
    const bot = await launch(scene).waitFor(/commands are not registered/);
    expect(bot.output).toContain('Could not register the slash commands (502');
    expect(bot.output).not.toContain('ready');
    fault.times = 0;
    await bot.waitFor(/is ready/);
    expect((await play(scene)).text).toContain('Bagels');
  });

  it('is logged with its status when Discord refuses it, and not repeated', async () => {
    const scene = await createScene();
    scene.discord.faults.push({ route: /PUT/, status: 400, code: 50035 });
    const bot = await launch(scene).waitFor(/commands are not registered/);
    await bot.kill('SIGTERM');
    expect(bot.output).toMatch(/"status":400.*Discord refused the slash commands/);
    expect(bot.output).not.toMatch(/ready|Trying again/);
  });
});

describe('a standby', () => {
  it('waits for the health port, and takes it over with the shards', async () => {
    const scene = await createScene();
    const settings = { HEALTH_PORT: String(await freePort()) };
    const first = await start(scene, settings);
    const second = await start(scene, settings);
    expect(second.output).toContain('HEALTH_PORT, which is in use');
    await first.kill('SIGTERM');
    const health = async () => (await fetch(`http://127.0.0.1:${settings.HEALTH_PORT}`)).json();
    await eventually(async () =>
      expect(await health()).toEqual({ gateway: true, store: true, standby: false }),
    );
  });

  it('takes over after a slow upload, and each move meanwhile is played once', async () => {
    const scene = await createScene();
    const first = await start(scene);
    const second = await start(scene);
    const rooms = scene.rooms.slice(0, 4);
    for (const room of rooms) await scene.player.slash(room, 'bagels', { digits: 9 });
    const board = await scene.friend.slash(scene.abroad, 'bagels', { digits: 9 });
    let moves = 0;
    let isPlaying = true;
    const typing = rooms.map(async (room) => {
      for (let count = 0; isPlaying; count++, moves++) {
        const guess = count.toString(9).padStart(9, '0').replaceAll('0', '9');
        const { text } = await scene.player.type(room, guess);
        expect([text.includes(guess), text.includes('already')]).toEqual([true, false]);
        await sleep(5);
      }
    });
    const pressing = (async () => {
      while (isPlaying) {
        expect((await scene.friend.press(board, '1', '2')).text).toContain('1 2 _');
        await scene.friend.press(board, 'Delete', 'Delete');
      }
    })();
    const moreMoves = (goal = moves + 20) => eventually(() => expect(moves).toBeGreaterThan(goal));

    const upload = await stalledUpload(scene);
    const exited = first.kill('SIGTERM');
    await moreMoves();
    expect(second.output).not.toContain('Took over');
    expect((await upload.finish()).text).toContain('8 questions');
    expect(await exited).toBe(0);
    await moreMoves();
    isPlaying = false;
    await Promise.all([...typing, pressing]);
    expect(second.output).toContain('Took over');
  });
});

it('reuses its connection after a pause', async () => {
  expect(await connectionsAcrossPause(5500)).toBe(1);
});
