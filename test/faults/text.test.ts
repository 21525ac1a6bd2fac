import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawText, escapeText } from '../../src/discord/draw-text.js';
import { line } from '../../src/games/view.js';
import { printable } from '../../src/i18n/text.js';
import { createWorld } from '../support/world.js';

const HOSTILE = [
  ...[
    '@everyone',
    '<@1>',
    '<#1>',
    '<t:1:R>',
    '`x`',
    '```',
    '[a](https://a.example) [b](https://b.example)',
    '# big',
  ],
  ...[
    '-# small',
    '> quote',
    '- item',
    '1. item',
    '||x||',
    '*_~',
    '\\',
    '\u202e',
    '\n',
    'discord.gg/x',
    ':smile:',
    ' ',
  ],
];

/** What is left to act on once every escaped character is taken out. */
const LIVE = /[\\*_~|`[\]<>#\n\u202e]|@(?!\u200b)|:\/\/|:\w+:|discord\.gg|^\s*(-|\+|\d+\.)\s/;
const unescaped = (text) => text.replace(/\\[^\w\s]|\\_/g, '·');

it('leaves nothing live in any text, and changes nothing that a reader sees', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...HOSTILE) }), (text) => {
      const escaped = escapeText(text);
      expect(unescaped(escaped)).not.toMatch(LIVE);
      expect(escaped.replace(/\\(.)|\u200b/g, '$1')).toBe(printable(text));
    }),
    { numRuns: 2000 },
  );
});

it('escapes a text alike whether or not it holds markup elsewhere', () => {
  const characters = Array.from({ length: 0x10000 }, (_unused, code) => `a${String.fromCharCode(code)}b`);
  const texts = [...characters, 'zoo.dat', '1. owl', 'WWW.owl', 'DiscordApp.com', 'Discord.gg'];
  expect(texts.filter((text) => escapeText(`${text} *`) !== `${escapeText(text)} \\*`)).toEqual([]);
});

it('fits any lines into one message', () => {
  const text = fc.string({ unit: fc.constantFrom('*', '🦉', 'a'), maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(fc.array(text, { maxLength: 90, size: 'max' }), (texts) => {
      const content = drawText(
        texts.map((words) => line(words)),
        { language: 'en' },
      );
      expect(content.length).toBeLessThanOrEqual(2000);
      expect(content.isWellFormed()).toBe(true);
    }),
    { numRuns: 40 },
  );
});

it.each([HOSTILE.join(' ').replace('\n', ''), '🦉'.repeat(300), '*'.repeat(300), '\u202e'])(
  'shows hostile tree text as text on every screen (%#)',
  async (text) => {
    const world = await createWorld();
    const { player, moderator, room } = world;
    await world.upload(`? ${text}\n#Q:${text}\n${text}\n#Q:${text}\n${text}\n${text}\n`);
    await player.choose(await player.slash(room, 'twenty pick'), /zoo/);
    await world.teach(player, '#Q:newt', '? is it\ndamp `x`', ['Not sure']);
    expect(world.saved()).toContain('#Q:? is it damp `x`\n\\#Q:newt\n');
    await moderator.suggest(room, 'twenty pick', { tree: '' });
    const [choice] = await moderator.suggest(room, 'trees edit', { tree: 'zoo', entry: '' });
    const entry = await moderator.slash(room, 'trees edit', { tree: 'zoo', entry: choice.value });
    await moderator.press(entry, 'Reword');
    await moderator.press(entry, 'If yes', 'Remove');
    await moderator.slash(room, 'trees history', { tree: 'zoo' });
    await moderator.slash(room, 'trees history', { tree: text });

    const ownMarkup = /^(###|-#) |\*\*|`\d+\.`|<@\d{17,}>|<t:\d{9,}:R>|<\/[a-z ]+:\d{17,}>/g;
    const rows = world.discord.messages.shown.flatMap(({ raw }) => raw.split('\n'));
    for (const row of rows) expect(unescaped(row).replace(ownMarkup, '·')).not.toMatch(LIVE);
  },
);
