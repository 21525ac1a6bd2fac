import type * as Discord from 'discord.js';

/** Runs a bot with one command, `/play`. */
export async function connect(
  { Client, GatewayIntentBits, Routes }: typeof Discord,
  handle: (interaction: Discord.Interaction) => Promise<unknown> | undefined,
  options: Partial<Discord.ClientOptions> = {},
): Promise<void> {
  const api = process.env.DISCORD_API_URL;
  if (!api) throw new Error('This bot is only for the stand-in');
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api }, ...options });
  client.on('interactionCreate', handle).once('clientReady', async ({ user }) => {
    await client.rest.put(Routes.applicationCommands(user.id), {
      body: [{ name: 'play', description: 'Play' }],
    });
    console.log('The bot is ready');
  });
  await client.login(process.env.DISCORD_TOKEN);
}
