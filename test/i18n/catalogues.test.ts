import { readdirSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { ENGLISH, TRANSLATED } from '../../locales/en/index.js';
import { catalogueOf, LANGUAGES, languageOf } from '../../src/i18n/languages.js';

const PLURAL = 6;

/** Each parameter and tag that a message uses, at any depth. A count must stay a count. */
function partsOf(text, language) {
  const parts = new Set();
  const visit = (elements) => {
    for (const { type, value, options, children } of elements) {
      if (type > 0 && value) parts.add(children ? `<${value}>` : value);
      if (type === PLURAL) expect(options).toHaveProperty('other');
      for (const option of Object.values(options ?? {})) visit(option.value);
      visit(children ?? []);
    }
  };
  visit(new IntlMessageFormat(text, language).getAst());
  return [...parts].sort();
}

it('gives no key to two English messages', async () => {
  const files = readdirSync('locales/en').filter((file) => file.endsWith('.ts') && file !== 'index.ts');
  const modules = await Promise.all(files.map((file) => import(`../../locales/en/${file.slice(0, -3)}.ts`)));
  const keys = modules.flatMap((module) => Object.values(module).flatMap(Object.keys));
  expect(keys.sort()).toEqual(Object.keys(ENGLISH).sort());
});

it('falls back to English', () => {
  expect(['ko', 'en-GB', undefined].map(languageOf)).toEqual(['en', 'en', 'en']);
});

describe.each(LANGUAGES)('the catalogue for %s', (language) => {
  const catalogue = catalogueOf(language);

  it('has every key, and no other', () => {
    expect(Object.keys(catalogue).sort()).toEqual(
      Object.keys(language === 'en' ? ENGLISH : TRANSLATED).sort(),
    );
  });

  it("uses each message's own parameters", () => {
    for (const [key, text] of Object.entries(catalogue)) {
      expect(partsOf(text, language), key).toEqual(partsOf(ENGLISH[key], 'en'));
    }
  });
});
