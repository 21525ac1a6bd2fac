import { expect, it } from 'vitest';
import { knowledgeOf } from '../../../bench/guessing-play.js';
import { questionPrompt } from '../../../src/knowledge/changes/worded-table.js';
import { believe } from '../../../src/knowledge/engine/belief.js';
import { evidenceIn } from '../../../src/knowledge/engine/evidence.js';
import { fitsOf } from '../../../src/knowledge/engine/fits.js';
import { modelOf } from '../../../src/knowledge/engine/model.js';

it('favours the thing for which every doubtful answer went the same way', () => {
  const said = [...'yyyyyynnnnnn'].map((letter) => (letter === 'y' ? 'yes' : 'no'));
  const allToYes = [50, 50, 50, 50, 50, 50, 0, 0, 0, 0, 0, 0];
  const bothWays = [50, 50, 50, 100, 100, 100, 50, 50, 50, 0, 0, 0];
  const knowledge = knowledgeOf(
    modelOf({
      names: ['ant', 'bee'],
      questions: said.map((_said, at) => `Is it trait ${at}`),
      also: [[], []],
      weights: [1, 1],
      cells: Uint8Array.from([...allToYes, ...bothWays]),
    }),
  );
  const evidence = evidenceIn(
    knowledge,
    said.map((one, question) => ({ said: one, ...questionPrompt(knowledge, question) })),
  );
  const [antFit, beeFit] = fitsOf(knowledge.learned, evidence.replies).weights;
  const [ant, bee] = believe(knowledge.learned, evidence).chances;
  expect(ant / bee).toBeGreaterThan((2 * antFit) / beeFit);
});
