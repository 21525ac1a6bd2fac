import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, dayOf, HOUR, startOfDay } from '../../src/config/time.js';
import { describeTimeZone, findTimeZone, suggestTimeZones } from '../../src/config/time-zones.js';

const NOW = Date.UTC(2027, 0, 2, 12);
const ZONES = Intl.supportedValuesOf('timeZone');

it("agrees with Intl about each zone's date, and finds its first moment", () => {
  const times = fc.integer({ min: NOW, max: NOW + 365 * DAY });
  fc.assert(
    fc.property(fc.constantFrom(...ZONES), times, (timeZone, time) => {
      const day = dayOf(time, timeZone);
      expect(day * DAY).toBe(Date.parse(new Date(time).toLocaleDateString('sv', { timeZone })));
      const start = startOfDay(day, timeZone);
      expect([dayOf(start - 1, timeZone), dayOf(start, timeZone)]).toEqual([day - 1, day]);
    }),
    { seed: 1 },
  );
});

it.each([
  ['America/Santiago', '2026-09-06', 23],
  ['Europe/Berlin', '2027-10-31', 25],
  ['UTC+14:00', '2027-01-02', 24],
  ['UTC-12:00', '2027-01-02', 24],
])('gives %s on %s a day of %i hours', (zone, date, hours) => {
  const day = Date.parse(date) / DAY;
  expect(startOfDay(day + 1, zone) - startOfDay(day, zone)).toBe(hours * HOUR);
});

it.each([
  ['europe/berlin', 'Europe/Berlin'],
  [' New York ', 'America/New_York'],
  ['são paulo', 'America/Sao_Paulo'],
  ['Mumbai', 'Asia/Kolkata'],
  ['PST', 'America/Los_Angeles'],
  ['US/Pacific', 'America/Los_Angeles'],
  ['東京', 'Asia/Tokyo'],
  ['Wien', 'Europe/Vienna'],
  ['utc', 'UTC'],
  ['GMT+0', 'UTC'],
  ['UTC−8', 'UTC-08:00'],
  ['gmt + 5:30', 'UTC+05:30'],
  ['+5.5', 'UTC+05:30'],
  ['+0545', 'UTC+05:45'],
  ['＋９', 'UTC+09:00'],
  ...['UTC+15', '-13', '+5:20', '+1:75', 'America', 'Mars/Olympus', '·', '-'].map((text) => [
    text,
    undefined,
  ]),
])('reads "%s" as %s', (typed, zone) => {
  expect(findTimeZone(typed)).toBe(zone);
});

it('reads back the value and the wording of every suggestion', () => {
  for (const zone of [
    ...ZONES,
    ...suggestTimeZones('', NOW),
    'Asia/Kathmandu',
    'Asia/Yangon',
    'America/Nuuk',
    'UTC-03:30',
  ]) {
    expect([zone, describeTimeZone(zone, NOW, 'en')].map(findTimeZone)).toEqual([zone, zone]);
  }
});

it('suggests cities by their start first, and for an offset the cities that have it', () => {
  expect(suggestTimeZones('lon', NOW)[0]).toBe('Europe/London');
  expect(suggestTimeZones('-8', NOW)).toEqual(['UTC-08:00', 'America/Los_Angeles']);
  expect(suggestTimeZones('narnia', NOW)).toEqual([]);
});
