import { expect, it } from 'vitest';
import { parseTwentyText } from '../../../src/games/twenty/moves.js';
import { inTreeStyle, spellingsOf } from '../../../src/games/twenty/names.js';
import { nameIn } from '../../../src/games/twenty/typed-lesson.js';

it.each([
  ['de', 'ich dachte an einen Hund', 'ein Hund'],
  ['de', 'Ich habe an einen Mungo gedacht', 'ein Mungo'],
  ['de', 'An eine Katze', 'eine Katze'],
  ['de', 'Einen roten Panda', 'ein roter Panda'],
  ['de', 'einen großen weißen Hai', 'ein großer weißer Hai'],
  ['de', 'an den Weißen Hai', 'der Weiße Hai'],
  ['de', 'ich dachte an einen Seebären', 'ein Seebär'],
  ['de', 'ich dachte an meinen kleinen löwen', 'mein kleiner Löwe'],
  ['de', 'einen Golden Retriever', 'ein Golden Retriever'],
  ['de', 'einen Kuchen mit Sahne', 'ein Kuchen mit Sahne'],
  ['de', 'einen Rochen', 'ein Rochen'],
  ['de', 'es war ne bisamratte', 'eine Bisamratte'],
  ['de', 'Ein hund mit hut', 'ein Hund mit Hut'],
  ['de', 'Den Haag', 'Den Haag'],
  ['es', 'En un pudú', 'un pudú'],
  ['es', 'Son Goku', 'Son Goku'],
  ['fr', 'À un dahu', 'un dahu'],
  ['fr', 'Au Japon', 'le Japon'],
  ['pt-BR', 'Numa seriema', 'uma seriema'],
  ['pt-BR', 'No Brasil', 'o Brasil'],
])('in %s, learns "%s" as "%s"', (language, typed, name) => {
  const style = { language, hasCapitals: language === 'de', writesArticles: true, hasMassNouns: false };
  expect(inTreeStyle(nameIn(typed, language), style, language)).toBe(name);
});

it.each([
  ['fr', 'isard', ['un isard', 'une isard', "l'isard", "de l'isard", 'Isard']],
  ['es', 'pudú', ['un pudú', 'una pudú', 'el pudú', 'la pudú', 'Pudú']],
  ['pt-BR', 'seriema', ['um seriema', 'uma seriema', 'o seriema', 'a seriema', 'Seriema']],
])('in %s, offers only the articles that could go with "%s"', (language, noun, spellings) => {
  expect(spellingsOf(noun, language)).toEqual(spellings);
});

it('offers plural articles for a plural', () =>
  expect(spellingsOf('tijeras', 'es')).toContain('unas tijeras'));

it.each([
  ['pays', 'countries.dat'],
  ['Les animaux', 'animal.dat'],
  ['elements', 'chimie.dat'],
  ['les', undefined],
  ['monde', undefined],
  ['films', undefined],
])('takes "%s" at the list for %s', (typed, tree) => {
  const trees = Object.entries({
    'animal.dat': 'des animaux de toutes sortes',
    'countries.dat': 'les pays du monde',
    'chimie.dat': 'éléments du tableau',
    'a.dat': 'films anciens',
    'b.dat': 'films récents',
  }).map(([name, comment]) => ({ name, comment }));
  expect(parseTwentyText({ phase: 'pick', trees }, typed, 'fr')?.tree).toBe(tree);
});
