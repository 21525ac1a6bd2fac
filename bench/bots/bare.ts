import * as discord from 'discord.js';
import { connect } from './connect.js';

// The floor: no game, no store and no checks. It answers everything with the one board that it is given.

const { content, components } = JSON.parse(process.env.BOARD ?? '');
const AS_FERMI = { jsonTransformer: (payload: unknown): unknown => payload };

await connect(
  discord,
  (interaction) => {
    if (interaction.isButton()) return interaction.update({ content, components });
    return interaction.isRepliable() ? interaction.reply({ content, components }) : undefined;
  },
  AS_FERMI,
);
