import { LIMITS } from '../../src/config/discord-limits.js';
import { described } from '../../src/discord/command.js';
import { label } from '../../src/discord/draw.js';
import { type Button, line, small, type View } from '../../src/games/view.js';
import { t } from '../../src/i18n/message.js';
import { UserError } from '../../src/i18n/user-error.js';
import { nameSpan } from '../../src/stats/names.js';
import { NEWCOMER } from '../../src/stats/player-stats.js';
import type { StatsStore } from '../../src/stats/stats-store.js';
import { type Subcommand, subcommand, viewRoute } from './subcommand.js';

const [UNRANK, RANK] = ['unrank', 'rank'];
const ID_OR_MENTION = /^(?:<@!?)?(\d{17,20})>?$/;
/** Enough to see every namesake. */
const SEARCHED = 1000;

export function unrankButton(player: string): Button {
  return { action: { route: [UNRANK, player] }, label: t('trees.unrank') };
}

/** The player is found among the stored names, because Discord's own picker leaves out whoever has been banned. */
export function unrankSubcommand(stats: StatsStore): Subcommand {
  async function findPlayer(server: string, typed: string): Promise<string> {
    const id = ID_OR_MENTION.exec(typed)?.[1];
    if (id) return id;
    const wanted = typed.replace(/^@/, '').toLowerCase();
    const found = await stats.scores.search(server, wanted, SEARCHED);
    const [only, namesake] = found.filter(({ name }) => name?.toLowerCase() === wanted);
    if (!only || namesake) throw new UserError(t('trees.unknown-player', { name: typed }));
    return only.player;
  }

  async function setUnranked(server: string, player: string, isUnranked: boolean): Promise<View> {
    if ((await stats.of(server, player)) === NEWCOMER) throw new UserError(t('trees.no-record'));
    await stats.commit(server, [{ kind: 'unranked', player, isUnranked }], [], {});
    const who = nameSpan(player, await stats.namesOf(server, [player]));
    if (!isUnranked) return { lines: [line(t('trees.ranked', { who }))] };
    return {
      lines: [line(t('trees.unranked', { who })), small(t('trees.unranked-hint'))],
      controls: [[{ action: { route: [RANK, player] }, label: t('trees.rank') }]],
    };
  }

  return {
    data: subcommand('unrank', t('trees.unrank-description')).addStringOption((option) =>
      described(option, 'player', t('trees.unrank-option'))
        .setRequired(true)
        .setAutocomplete(true)
        .setMaxLength(100),
    ),
    async execute({ interaction, player: { server } }) {
      return setUnranked(
        server,
        await findPlayer(server, interaction.options.getString('player', true).trim()),
        true,
      );
    },
    async suggest({ options }, { player: { server }, ownLanguage }) {
      const found = await stats.scores.search(server, options.getFocused().trim(), LIMITS.options);
      // The id tells apart two players with one name.
      return found.map(({ player, name }) => ({
        name: label(name ? `${name} (${player})` : player, ownLanguage),
        value: player,
      }));
    },
    routes: [
      viewRoute(UNRANK, ({ player: { server } }, [player = '']) => setUnranked(server, player, true)),
      viewRoute(RANK, ({ player: { server } }, [player = '']) => setUnranked(server, player, false)),
    ],
  };
}
