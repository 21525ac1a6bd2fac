import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { attemptLine } from '../src/games/bagels/round-view.js';
import { LEGEND } from '../src/games/bagels/words.js';
import { type Line, line, small } from '../src/games/view.js';

const GAMES: Line[] = [
  line({ strong: '🥯 Bagels' }),
  line({ code: '/bagels' }, ' Guess my number. Anyone in the channel can join in. If it is 542, then:'),
  attemptLine({ guess: '524', clue: { fermi: 1, pica: 2 } }),
  small(LEGEND),
  line({ code: '/bagels mode:reverse' }, ' I guess your number.'),
  line({ code: '/daily' }, ' One number a day for everyone, and one go each.'),
  line({ strong: '🔮 Twenty Questions' }),
  line(
    { code: '/twenty pick' },
    ' Think of something. If I cannot guess it, teach me, and I will know it next time.',
  ),
  line({ strong: 'Also' }),
  line({ code: '/stop' }, ' ends a game. Add ', { code: 'private:True' }, ' to a game to play it unseen.'),
  line({ code: '/stats' }, ' and ', { code: '/leaderboard' }, ' show how everyone is doing.'),
  line({ code: '/trees' }, " lets moderators upload, mend and lock this server's trees."),
];

export const help = {
  data: new SlashCommandBuilder().setName('help').setDescription('How to play'),
  execute({ responder, hearsTyping, services: { privacyUrl } }) {
    const privacy = small('I keep games, stats and lessons, but never chat. /forget erases your records. ');
    if (privacyUrl) privacy.spans.push({ label: 'Privacy policy and contact', url: privacyUrl });
    const moves = hearsTyping ? 'Move with the buttons, or just type.' : 'Move with the buttons.';
    return responder.replyPrivately({ lines: [...GAMES, small(moves), privacy] });
  },
} satisfies Command;
