import { LIMITS } from './discord-limits.js';
import { GREATEST_OFFSET, HOUR, LEAST_OFFSET, MINUTE, OFFSET_STEP, offsetOf, UTC } from './time.js';

const SEPARATOR = ' · ';
const TYPED_OFFSET = /^(?:utc|gmt)?([+-]?)(\d\d?)(?:[:.h]?(\d\d))?$/;

/** Offered first, from west to east, with other names that people use for them. */
const COMMON_ZONES: Record<string, string> = {
  [UTC]: 'GMT,Z',
  'Pacific/Honolulu': 'Hawaii,HST',
  'America/Los_Angeles': 'Pacific Time,PT,PST,PDT,California,San Francisco,Seattle,San Diego,Las Vegas',
  'America/Denver': 'Mountain Time,MT,MST,MDT',
  'America/Chicago': 'Central Time,CT,CST,CDT,Dallas,Houston,Austin',
  'America/Mexico_City': 'Ciudad de México,CDMX',
  'America/New_York': 'Eastern Time,ET,EST,EDT,NYC,Nueva York,Boston,Washington,Miami,Atlanta,Philadelphia',
  'America/Toronto': 'Montreal,Ottawa,Québec',
  'America/Sao_Paulo': 'Brasília,Rio de Janeiro,BRT',
  'Europe/London': 'UK,BST,Londres,Manchester,Edinburgh',
  'Europe/Madrid': 'Spain,España,Barcelona',
  'Europe/Paris': 'France,CET,CEST',
  'Europe/Berlin': 'Germany,Deutschland,Munich,München,Hamburg,Frankfurt',
  'Africa/Lagos': 'Nigeria,WAT',
  'Africa/Johannesburg': 'South Africa,Cape Town',
  'Europe/Kyiv': 'Ukraine,EET,EEST',
  'Europe/Moscow': 'MSK,Saint Petersburg',
  'Asia/Dubai': 'Abu Dhabi',
  'Asia/Kolkata': 'India,IST,Delhi,New Delhi,Mumbai,Bengaluru,Bangalore',
  'Asia/Ho_Chi_Minh': 'Vietnam,Hanoi',
  'Asia/Shanghai': 'China,Beijing',
  'Asia/Seoul': 'Korea,KST',
  'Asia/Tokyo': 'Japan,JST,Tokio,Osaka,東京,日本',
  'Australia/Sydney': 'AEST,AEDT,Canberra',
  'Pacific/Auckland': 'New Zealand,Wellington',
  // Cities that Intl lists only under their English names.
  'Europe/Vienna': 'Wien,Österreich,Vienne,Viena',
  'Europe/Zurich': 'Schweiz,Suisse,Genève,Genf,Bern',
  'Europe/Brussels': 'Bruxelles,Brüssel,Belgique',
  'Europe/Lisbon': 'Lisboa,Portugal,Porto',
  'Europe/Rome': 'Roma,Milano',
  'Europe/Prague': 'Praha',
  'Europe/Warsaw': 'Warszawa',
  'Atlantic/Canary': 'Canarias',
  'America/Havana': 'La Habana',
  // Intl knows these, but lists them under their former names.
  'Asia/Kathmandu': 'Nepal',
  'Asia/Yangon': 'Myanmar',
  'America/Nuuk': 'Greenland',
};

/** Without case, accents, spaces or punctuation. */
function searchKey(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

let namedZones: [zone: string, keys: string[]][] | undefined;

/** Each zone with the search keys of its city, its whole name and its other names. */
function zonesByName(): [zone: string, keys: string[]][] {
  namedZones ??= [...new Set([...Object.keys(COMMON_ZONES), ...Intl.supportedValuesOf('timeZone')])].map(
    (zone) => [
      zone,
      [zone.replace(/.*\//, ''), zone, ...(COMMON_ZONES[zone]?.split(',') ?? [])].map(searchKey),
    ],
  );
  return namedZones;
}

/** `+05:30` */
function offsetText(offset: number): string {
  return (offset < 0 ? '-' : '+') + new Date(Math.abs(offset)).toISOString().slice(11, 16);
}

/** The zone for `UTC-8`, `+5:30` or `GMT+0530`. */
function fixedZone(typed: string): string | undefined {
  const compact = typed.normalize('NFKC').toLowerCase().replace(/\s/g, '').replace(/[−–—]/, '-');
  const [, sign, hours, minutes = '0'] = TYPED_OFFSET.exec(compact.replace(/[.,]5$/, ':30')) ?? [];
  const offset = (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
  const exists = offset >= LEAST_OFFSET && offset <= GREATEST_OFFSET && offset % OFFSET_STEP === 0;
  if (!exists || Number(minutes) >= 60) return undefined;
  return offset === 0 ? UTC : UTC + offsetText(offset);
}

/** For the names that Intl accepts and does not list, such as `US/Pacific`. */
function unlistedZone(timeZone: string): string | undefined {
  if (!timeZone.includes('/')) return undefined;
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** The zone for a name, a city, an offset or the wording of `describeTimeZone`. */
export function findTimeZone(typed: string): string | undefined {
  const name = typed.split(SEPARATOR.trim())[0]?.trim() ?? '';
  const key = searchKey(name);
  return fixedZone(name) ?? zonesByName().find(([, keys]) => keys.includes(key))?.[0] ?? unlistedZone(name);
}

/** `Asia/Tokyo · UTC+09:00 · 21:30`. The time of day lets people check their choice at a glance. */
export function describeTimeZone(zone: string, now: number, language: string): string {
  const offset = offsetOf(now, zone);
  const clock = new Date(now + offset).toLocaleTimeString(language, { timeStyle: 'short', timeZone: UTC });
  const names = zone.startsWith(UTC) ? [zone] : [zone.replaceAll('_', ' '), UTC + offsetText(offset)];
  return [...names, clock].join(SEPARATOR);
}

/** An offset also brings up the common zones that have it now, which follow summer time where it does not. */
export function suggestTimeZones(typed: string, now: number): string[] {
  const fixed = fixedZone(typed);
  const key = searchKey(typed);
  const matching = (matches: (name: string) => boolean): string[] =>
    zonesByName().flatMap(([zone, keys]) => (keys.some(matches) ? [zone] : []));
  const alike = fixed
    ? Object.keys(COMMON_ZONES).filter((zone) => offsetOf(now, zone) === offsetOf(now, fixed))
    : [...matching((name) => name.startsWith(key)), ...matching((name) => name.includes(key))];
  const exact = findTimeZone(typed);
  return [...new Set(exact ? [exact, ...alike] : alike)].slice(0, LIMITS.options);
}
