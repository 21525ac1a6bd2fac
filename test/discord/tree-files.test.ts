import { expect, it } from 'vitest';
import { createWorld } from '../support/world.js';

it('shows the example of a tree file as a block of three lines', async () => {
  const world = await createWorld();
  const { raw } = await world.upload('Is it wet?(rock,sea)', 'other.txt');
  expect(raw).toMatch(/```\n+#Q:Does it fly\nowl\ncat\n```/);
});

it("describes a picture in its reader's language", async () => {
  const world = await createWorld();
  await world.upload();
  world.moderator.locale = 'ja';
  const { body } = await world.moderator.slash(world.room, 'trees picture', { tree: 'zoo' });
  expect(body).toMatchObject({
    attachments: [{ description: expect.stringMatching(/\p{Script=Hiragana}.*Does it have feathers\?/u) }],
  });
});
