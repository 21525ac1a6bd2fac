import type { Command } from '../src/discord/command.js';
import { bagels } from './bagels.js';
import { daily } from './daily.js';
import { forget } from './forget.js';
import { help } from './help.js';
import { leaderboard } from './leaderboard.js';
import { stats } from './stats.js';
import { stop } from './stop.js';
import { trees } from './trees/index.js';
import { twenty } from './twenty.js';

export const COMMANDS: Command[] = [bagels, twenty, daily, stop, stats, leaderboard, help, forget, trees];
