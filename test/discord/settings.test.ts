import { PermissionFlagsBits } from 'discord.js';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { t } from '../../src/i18n/message.js';
import { plainText } from '../../src/i18n/translate.js';
import { Server } from '../stand-in/places.js';
import { createWorld } from '../support/world.js';

const settings = (world, options, room = world.room) => world.moderator.slash(room, 'settings', options);

it('is for those who manage a server, and offers each language by its own name', async () => {
  const command = (await createWorld()).discord.commands.find(({ name }) => name === 'settings');
  expect(command).toMatchObject({
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    contexts: [0],
  });
  expect(command.options[2].choices.map(({ name }) => name)).toEqual([
    "Use Discord's language",
    ...LANGUAGES.map((language) => plainText(t('language.name'), language)),
  ]);
});

it('shows the values privately, keeps them across a restart, and turns each off', async () => {
  const world = await createWorld();
  const untouched = await settings(world);
  expect([untouched.isPrivate, untouched.buttons]).toEqual([true, []]);
  expect(untouched.text).toMatch(/Daily post: off\n.*UTC · 12:00\sPM\n.*the server's own/);

  await Promise.all(
    [{ channel: world.room }, { timezone: 'tokyo' }, { language: 'en' }].map((one) => settings(world, one)),
  );
  await world.restart();
  const chosen = await settings(world);
  expect(chosen.raw).toContain(`<#${world.room.id}>`);
  expect(chosen.text).toMatch(/Asia\/Tokyo · UTC\+09:00 · 9:00\sPM\n.*Language: English/);
  expect(chosen.text).not.toContain('cannot post');
  expect((await settings(world, {}, world.abroad)).text).toBe(untouched.text);

  const inUtc = await world.moderator.press(chosen, 'Use UTC');
  expect(inUtc.buttons).toEqual(['Stop the daily post', "Use Discord's language"]);
  await world.moderator.press(inUtc, ...inUtc.buttons);
  expect((await settings(world)).text).toBe(untouched.text);
});

it("goes back to Discord's language by its option too", async () => {
  const world = await createWorld();
  await settings(world, { language: 'en' });
  expect((await settings(world, { language: 'auto' })).text).toContain("the server's own");
});

it("suggests time zones, and takes a suggestion's value or its wording", async () => {
  const world = await createWorld();
  const [first] = await world.moderator.suggest(world.room, 'settings', { timezone: 'los an' });
  for (const timezone of [first.value, first.name]) {
    await settings(world, { timezone: 'UTC' });
    expect((await settings(world, { timezone })).text).toContain('America/Los Angeles · UTC-08:00 · 4:00');
  }
  expect(await world.moderator.suggest(world.room, 'settings', { timezone: '' })).toHaveLength(25);
});

it('changes nothing when the time zone is unknown', async () => {
  const world = await createWorld();
  const refused = await settings(world, { channel: world.room, timezone: 'Narnia' });
  expect(refused.text).toContain('I do not know the time zone "Narnia"');
  expect((await settings(world)).text).toContain('Daily post: off');
});

it.each(['ViewChannel', 'SendMessages'])(
  'says at once that it lacks %s in the channel',
  async (permission) => {
    const world = await createWorld({}, ({ discord }) => {
      discord.servers[0].addChannel(PermissionFlagsBits[permission]);
    });
    const channel = world.discord.servers[0].rooms.at(-1);
    expect((await settings(world, { channel })).text).toContain('I cannot post in');
    await world.bot.jobs.run('daily posts');
    expect(world.discord.routes.filter((route) => route.includes(channel.id))).toEqual([]);
  },
);

it('says at once that it is not a member of the server', async () => {
  const world = await createWorld();
  const channel = new Server().addChannel();
  expect((await settings(world, { channel }, channel)).text).toContain('added only my commands');
  await world.moderator.press(await settings(world, {}, channel), 'Stop the daily post');
});

it("puts leaderboards and the daily post in the chosen language, and leaves private replies in the player's", async () => {
  const world = await createWorld();
  const inFrench = (key) => plainText(t(key), 'fr');
  await settings(world, { language: 'fr', channel: world.room });
  await world.bot.jobs.run('daily posts');
  const [post] = world.discord.messages.visibleIn(world.room);
  expect(post.text).toContain('sam. 2 janv.');
  expect((await world.player.slash(world.room, 'leaderboard')).text).toContain(inFrench('leaderboard.empty'));
  expect((await world.player.press(post, inFrench('daily.play'))).text).toContain('Sat, Jan 2');
});
