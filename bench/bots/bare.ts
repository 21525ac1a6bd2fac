import * as discord from 'discord.js';
import { connect } from './connect.js';

// The floor: no game, no store and no checks, with the same number of buttons as a Bagels keypad.

const components = ['123', '456', '789', 'ABCD'].map((labels) => ({
  type: discord.ComponentType.ActionRow,
  components: [...labels].map((label) => ({
    type: discord.ComponentType.Button,
    style: discord.ButtonStyle.Secondary,
    label,
    custom_id: label,
  })),
}));

await connect(discord, (interaction) => {
  if (interaction.isButton()) return interaction.update({ content: interaction.customId, components });
  return interaction.isRepliable() ? interaction.reply({ content: 'Press', components }) : undefined;
});
