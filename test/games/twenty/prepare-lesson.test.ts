import { expect, it, vi } from 'vitest';
import { prepareLesson } from '../../../src/games/twenty/prepare-lesson.js';
import { ofTable } from '../../knowledge/knowledge.js';
import { tableOf } from '../../knowledge/table/tables.js';
import { eventually } from '../../support/eventually.js';

it('looks up a name and prepares to teach, once for each starter and language', async () => {
  const knowledge = ofTable(tableOf('name,Flies', 'owl,y', 'dog,n'));
  const source = { findElsewhere: vi.fn(), prepareToTeach: vi.fn(), teach: vi.fn() };
  const state = { phase: 'teach', rival: 'owl', answers: [] };
  const openForm = (title: string, language: string) => {
    const playable = { title, knowledge, style: { language: 'en' } };
    prepareLesson(state, { playable, source, language, screen: () => false });
  };
  openForm('Animals', 'en');
  openForm('Animals', 'en');
  openForm('Animals', 'fr');
  openForm('Things', 'en');

  const prepared = () => source.prepareToTeach.mock.calls.map(([{ title }]) => title);
  await eventually(() => expect(prepared()).toContain('Things'));
  expect(prepared()).toEqual(['Animals', 'Animals', 'Things']);
  expect(source.findElsewhere).toHaveBeenCalled();
  expect(source.teach).not.toHaveBeenCalled();
});
