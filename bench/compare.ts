import { Person } from '../test/stand-in/person.js';
import type { Room } from '../test/stand-in/places.js';
import type { Shown } from '../test/stand-in/shown.js';
import { botEnvironment, Program } from '../test/support/bot-process.js';
import { Scene } from '../test/support/scene.js';
import { bareHandler, type Contender, FERMI_BAGELS, FERMI_TWENTY, GAMECORD } from './contenders.js';
import { inParallel, median, memoryOf, printMachine, printRow, timed } from './measure.js';

const SERVERS = 250;
const PLAYERS = 20;
const GAMES = 4000;
const NETWORK_MS = 40;
const LATENCY_MOVES = 60;
const WARM_UP_MS = 3000;
const RUN_MS = 1000;
const RUNS = 15;
const MEMORY_READINGS = 25;
const BETWEEN_READINGS_MS = 300;

interface Figures {
  requests: number;
  latency: number;
  rate: number;
  memory: number;
}

/** A bot that has warmed up. */
interface Running {
  /** One from the middle of a game. */
  board: Shown;
  timeOneRun(): Promise<void>;
  /** Prints its figures and stops it. */
  finish(): Promise<Figures>;
}

/** Someone who plays one contender, in one channel. */
class Player {
  #board: Shown | undefined;
  #moves = 0;

  constructor(
    private readonly contender: Contender,
    private readonly person: Person,
    private readonly room: Room,
  ) {}

  get board(): Shown | undefined {
    return this.#board;
  }

  /** Starts a game when one is needed, and gives the move to make. */
  async prepare(): Promise<() => Promise<void>> {
    const label = this.#board && this.contender.next(this.#board, this.#moves);
    const board = this.#board;
    if (!board || !label) {
      this.#board = await this.contender.start(this.person, this.room);
      return this.prepare();
    }
    return async () => {
      this.#board = await this.person.press(board, label);
      if (this.#board.isPrivate || this.#board.form) this.#board = board;
      this.#moves++;
    };
  }
}

async function movesPerSecond(players: Player[], duration: number): Promise<number> {
  let moves = 0;
  const end = performance.now() + duration;
  const keepPressing = async (player: Player): Promise<void> => {
    for (; performance.now() < end; moves++) await (await player.prepare())();
  };
  const elapsed = await timed(() => Promise.all(players.map(keepPressing)));
  return (moves / elapsed) * 1000;
}

async function overNetwork(
  { discord }: Scene,
  player: Player,
): Promise<Pick<Figures, 'requests' | 'latency'>> {
  const times: number[] = [];
  let requests = 0;
  discord.delayMs = NETWORK_MS;
  while (times.length < LATENCY_MOVES) {
    const move = await player.prepare();
    const before = discord.requests;
    times.push(await timed(move));
    requests += discord.requests - before;
  }
  discord.delayMs = 0;
  return { requests: requests / LATENCY_MOVES, latency: median(times) };
}

async function start(contender: Contender): Promise<Running> {
  const scene = new Scene({ isStrict: false });
  const discord = await scene.discord.listen();
  discord.servers.length = 0;
  const servers = Array.from({ length: SERVERS }, () => discord.addServer(GAMES / SERVERS));
  const everyone = Array.from({ length: GAMES }, (_unused, index) => {
    const room = servers[index % SERVERS]?.rooms[Math.floor(index / SERVERS)] as Room;
    return new Player(contender, new Person(discord, 'player'), room);
  });
  const environment = { ...botEnvironment(discord, scene.dataDir), ...contender.settings };
  const bot = await new Program(contender.args, scene.dataDir, environment).waitFor(/is ready/);

  const network = await overNetwork(scene, everyone[0] as Player);
  const pressing = everyone.slice(0, PLAYERS);
  await movesPerSecond(pressing, WARM_UP_MS);
  const boards = pressing.flatMap(({ board }) => (board && board.buttons.length > 3 ? [board] : []));
  const typicalLength = median(boards.map(({ raw }) => raw.length));
  const rates: number[] = [];
  return {
    board: boards.find(({ raw }) => raw.length === typicalLength) as Shown,
    timeOneRun: async () => void rates.push(await movesPerSecond(pressing, RUN_MS)),
    async finish() {
      await inParallel(GAMES, PLAYERS, async (index) => everyone[index]?.prepare());
      // One reading would not do, because memory rises and falls by a quarter between collections.
      const readings: number[] = [];
      while (readings.length < MEMORY_READINGS) {
        await movesPerSecond(pressing, BETWEEN_READINGS_MS);
        readings.push(memoryOf(bot));
      }
      const figures = { ...network, rate: median(rates), memory: median(readings) };
      await bot.kill();
      scene.close();
      const { requests, latency, rate, memory } = figures;
      printRow(
        contender.name,
        requests.toFixed(1),
        `${latency.toFixed(1)} ms`,
        Math.round(rate),
        `${memory} MB`,
      );
      return figures;
    },
  };
}

/** They take turns, so that a change in the machine's speed affects each alike. */
async function timeRuns(...bots: Running[]): Promise<void> {
  for (let run = 0; run < RUNS; run++) for (const bot of bots) await bot.timeOneRun();
}

printMachine();
printRow('', 'requests a move', `median, ${NETWORK_MS} ms network`, 'moves/s', `memory, ${GAMES} games`);
const pairs: [Contender, Figures, Figures][] = [];
for (const contender of [FERMI_BAGELS, FERMI_TWENTY]) {
  const fermi = await start(contender);
  const bare = await start(bareHandler('bare handler, same board', fermi.board));
  await timeRuns(fermi, bare);
  pairs.push([contender, await fermi.finish(), await bare.finish()]);
}
const gamecord = await start(GAMECORD);
await timeRuns(gamecord);
const peer = await gamecord.finish();

for (const [contender, { requests, latency, rate, memory }, floor] of pairs) {
  const goals: [string, number, boolean][] = [
    ['requests a move (goal 1)', requests, requests === 1],
    ['latency to floor (1.1 or less)', latency / floor.latency, latency <= 1.1 * floor.latency],
    ['moves/s to floor (0.45 or more)', rate / floor.rate, rate >= 0.45 * floor.rate],
    ['moves/s to peer (30 or more)', rate / peer.rate, rate >= 30 * peer.rate],
    ['memory to floor (1.25 or less)', memory / floor.memory, memory <= 1.25 * floor.memory],
  ];
  console.log(`\n${contender.name}`);
  for (const [goal, ratio, isMet] of goals)
    console.log(`  ${isMet ? 'met   ' : 'MISSED'} ${ratio.toFixed(2)} ${goal}`);
  if (goals.some(([, , isMet]) => !isMet)) process.exitCode = 1;
}
