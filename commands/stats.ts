import { type ChatInputCommandInteraction, SlashCommandBuilder } from 'discord.js';
import { type Clock, dayOf } from '../src/config/time.js';
import { type Command, described } from '../src/discord/command.js';
import { displayNameOf } from '../src/discord/origin.js';
import { t } from '../src/i18n/message.js';
import type { StatsStore } from '../src/stats/stats-store.js';
import { statsView } from '../src/stats/stats-view.js';
import { lengthNow, streakOf } from '../src/stats/streak.js';
import type { ServerSettingsStore } from '../src/storage/server-settings.js';

function chosenUser({ options }: ChatInputCommandInteraction): { id: string; name: string } | undefined {
  const user = options.getUser('user');
  return user ? { id: user.id, name: displayNameOf(user, options.getMember('user')) } : undefined;
}

export function statsCommand(stats: StatsStore, settings: ServerSettingsStore, now: Clock): Command {
  return {
    isPublic: () => true,
    data: described(new SlashCommandBuilder(), 'stats', t('stats.description')).addUserOption((option) =>
      described(option, 'user', t('stats.user-option')),
    ),
    async execute({ interaction, responder, player }) {
      const { server } = player;
      const { id, name } = chosenUser(interaction) ?? player;
      const [record, daysWon, timeZone] = await Promise.all([
        stats.of(server, id),
        stats.streaks.ofPlayer(id),
        settings.timeZoneOf(server),
        stats.refreshName(server, id, name),
      ]);
      const streak = streakOf(daysWon);
      const days = lengthNow(streak, dayOf(now(), timeZone), now());
      await responder.replyPublicly(statsView(name, record, { days, best: streak.best }));
    },
  };
}
