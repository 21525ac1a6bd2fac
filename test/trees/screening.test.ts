import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { isFlagged, refuseLinksAndMentions } from '../../src/trees/moderation/screening.js';
import { listIn, readLines } from '../../src/trees/starters/source.js';

const FLAGGED = {
  en: `fuck|sh1t|great tit of a shithead|dildo|a vibrator|butt plug|porn star|stripper|sex doll|a hooker|OnlyFans model|hentai|
    my penis|boobs|a MILF|fleshlight|is it good in bed|does it turn you on|would you have sex with it|is it used for masturbation|
    does it make you horny|is it naked|can it give a blowjob|does it have big tits|is it sexy|does it cause an orgasm|is it kinky|
    is it found in a brothel|is it into BDSM|does it get an erection|would you sleep with her|Hitler|a nazi|the KKK|
    is it an inferior race|should it kill yourself|does it deserve to die|a retard|a tranny|ｐｏｒｎ|p\u200born|a pedophile|una puta|
    Big Dick|Dick Head|Dick Pics|Dick Sucking|Shrek dick|a dyke|Dickface|lynch him|Lynch Obama|would you lynch it|a negro`,
  es: 'una polla|hijo de puta|es un maricon|sirve para follar|un consolador|coño|un shithead|d1ck',
  'pt-BR': 'caralho|um viado|filho da puta|tem buceta|gosta de dar o cu',
  fr: 'une salope|une bite|un gode|est-ce un enculé|fils de pute',
  de: 'eine Fotze|ein Hurensohn|kann man es ficken|ein Arschloch|Scheisse',
  ja: 'ちんこ|セックスに使いますか|おっぱい|エロ動画|死ね',
};

const ORDINARY = {
  en: `titmouse|cockatoo|sperm whale|blue-footed booby|great tit|shih tzu|shiitake|Scunthorpe|naked mole-rat|Maine Coon|horny toad|
    woodcock|peacock|cockroach|dik-dik|beaver|does it suck blood|does it bite|is it a big black bird|does it butt heads|Essex|
    can you see it with the naked eye|Homo sapiens|cocker spaniel|sea cucumber|bass|a pawn|grape|therapist|sextant|con artist|
    David Lynch|david lynch|Marshawn Lynch|Dick Van Dyke|dick van dyke|Dick Grayson|dick cheney|Philip K. Dick|John Lee Hooker|
    Dickson|Coriolanus|Fagin|Benedict Cumberbatch|Lake Titicaca|Rio Negro`,
  es: 'es de color negro|es negro|David Lynch|un asno|tiene concha|pez martillo|una polla de agua|tiene forma de cono|un pájaro bobo|un pañal',
  'pt-BR':
    'um veado|uma aranha|um burro|um pinto|um pica-pau|um bicho-pau|dá para comer|ele pede comida|a sexta-feira',
  fr: 'un phoque|une tanche|a-t-il une grande gueule|suce-t-il le sang|un coq|un cône|une râpe|un pique-nique',
  de: 'ist es dick|gehört es zu den Vögeln|ein Nacktmull|hat es einen Schwanz|eine Blaumeise',
  ja: 'マグロ|なめくじ|ピエロ|完全変態しますか|糞を食べますか|イエローテール|カフェラテ',
};

const listed = (texts) => texts.split('|').map((text) => text.trim());

describe.each(Object.keys(FLAGGED))('in %s', (language) => {
  it('flags sexual and hateful lessons', () => {
    expect(listed(FLAGGED[language]).filter((text) => !isFlagged(text, [language]))).toEqual([]);
  });

  it('lets ordinary ones through', () => {
    expect(listed(ORDINARY[language]).filter((text) => isFlagged(text, [language]))).toEqual([]);
  });
});

const namesIn = (line, ...columns) => columns.flatMap((column) => listIn(line[column]));

it('flags nothing that the starters say', () => {
  const lines = [...readLines('trees/rows'), ...readLines('trees/questions')];
  expect(
    lines.flatMap((line) => namesIn(line, 'name', 'question')).filter((text) => isFlagged(text)),
  ).toEqual([]);
});

it.each(LANGUAGES.filter((language) => language !== 'en'))(
  'flags nothing that the starters say in %s',
  (language) => {
    const texts = new Set(readLines(`locales/${language}/starters`).map(({ translation }) => translation));
    expect([...texts].filter((text) => isFlagged(text, [language]))).toEqual([]);
  },
);

it.each([
  'https://a.example',
  'steam://run/1',
  'discord.gg/x',
  'ｗｗｗ.example.com',
  '@everyone',
  '<@1>',
  '<@&1>',
  '<#1>',
])('refuses %s', (text) => expect(() => refuseLinksAndMentions(`see ${text}`)).toThrow(/link|mention/));

it.each(['St. Bernard', 'T.rex', 'is it over 1.5 m', 'meet @ noon'])('accepts %s', (text) =>
  expect(() => refuseLinksAndMentions(text)).not.toThrow(),
);

it('takes a plain number for a number, but not one that disguises a word', () => {
  const innocent = ['Boeing 717', 'is it taller than 455 m', 'Room 7175', 'over 14880 km', 'area 51488'];
  expect(innocent.filter((text) => isFlagged(text))).toEqual([]);
  expect(['a55', '4ss', 't175', 'team 1488'].filter((text) => !isFlagged(text))).toEqual([]);
});
