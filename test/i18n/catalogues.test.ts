import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { ENGLISH, TRANSLATED } from '../../locales/en/index.js';
import { LIMITS } from '../../src/config/discord-limits.js';
import { catalogueOf, LANGUAGES, languageOf } from '../../src/i18n/languages.js';
import { plainText } from '../../src/i18n/translate.js';

const PLURAL = 6;

const SOURCE = ['bin', 'commands', 'src']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');

/** The keys that the code gives to a property such as `label`, with how long Discord lets that text be. */
const LIMITED = Object.entries({
  // A button holds more, but a form's label does not, and neither does a phone.
  label: LIMITS.fieldLabel,
  title: LIMITS.formTitle,
  description: LIMITS.fieldDescription,
  placeholder: LIMITS.optionText,
}).flatMap(([property, most]) =>
  [...SOURCE.matchAll(new RegExp(`\\b${property}:\\s+t\\('([^']+)'`, 'g'))].map(([, key]) => [key, most]),
);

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

  it("fits Discord's limits", () => {
    expect(LIMITED.length).toBeGreaterThan(40);
    for (const [key, most] of LIMITED) {
      const values = Object.fromEntries(partsOf(ENGLISH[key], 'en').map((part) => [part, 9]));
      expect(plainText({ key, values }, language).length, key).toBeLessThanOrEqual(most);
    }
  });

  it("uses each message's own parameters", () => {
    for (const [key, text] of Object.entries(catalogue)) {
      expect(partsOf(text, language), key).toEqual(partsOf(ENGLISH[key], 'en'));
    }
  });
});
