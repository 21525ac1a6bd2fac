import { SlashCommandBuilder } from 'discord.js';
import { type Clock, dayOf } from '../src/config/time.js';
import type { Boards } from '../src/discord/boards.js';
import { type Command, described, type InteractionContext } from '../src/discord/command.js';
import type { DailyGame } from '../src/games/bagels/daily.js';
import { PLAY_DAILY_ROUTE } from '../src/games/bagels/daily-view.js';
import { t } from '../src/i18n/message.js';
import type { GameRunner } from '../src/sessions/game-runner.js';
import type { ServerSettingsStore } from '../src/storage/server-settings.js';

export interface DailyCommandDependencies {
  boards: Boards;
  runner: GameRunner;
  game: DailyGame;
  settings: ServerSettingsStore;
  now: Clock;
}

const REOPEN = { action: 'reopen', values: [], isOnOwnBoard: false };

export function dailyCommand({ boards, runner, game, settings, now }: DailyCommandDependencies): Command {
  async function open(context: InteractionContext): Promise<void> {
    const { player } = context;
    const timeZone = await settings.timeZoneOf(player.server);
    const day = dayOf(now(), timeZone);
    let isNew = false;
    const started = await runner.start({ kind: 'daily', day, player: player.id }, player, 'daily', () => {
      isNew = true;
      return game.begin(day, timeZone);
    });
    const board =
      isNew || started.kind !== 'board' ? started : await runner.press(started.ref, REOPEN, player);
    if (board.kind !== 'board') throw new Error('Opening a daily gave no board');
    await boards.send(context, board);
  }

  return {
    data: described(new SlashCommandBuilder(), 'daily', t('daily.description')),
    worksAnywhere: true,
    execute: open,
    routes: [[PLAY_DAILY_ROUTE, open]],
  };
}
