import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, dayOf, HOUR, startOfDay } from '../../src/config/time.js';
import { lengthNow, NO_DAYS_WON, streakOf, withDayGivenUp, withDayWon } from '../../src/stats/streak.js';

const START = Date.UTC(2027, 0, 4);
const zones = fc.constantFrom(
  'UTC-12:00',
  'America/Los_Angeles',
  'UTC',
  'Asia/Kolkata',
  'Asia/Tokyo',
  'UTC+14:00',
);
const hours = (max) => fc.integer({ min: 0, max });

function visit(days, begunAt, zone) {
  const day = dayOf(begunAt, zone);
  return withDayWon(days, { day, begunAt, keptUntil: startOfDay(day + 2, zone) });
}

const shown = (days, time, zone) => lengthNow(streakOf(days), dayOf(time, zone), time);

it('counts each date once and never breaks, for anyone who comes within 24 hours to any zone', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(hours(24), zones), { maxLength: 20 }), (visits) => {
      let [days, time] = [NO_DAYS_WON, START];
      const dates = new Set();
      for (const [wait, zone] of visits) {
        time += wait * HOUR;
        expect(shown(days, time, zone)).toBe(dates.size);
        dates.add(dayOf(time, zone));
        days = visit(days, time, zone);
        expect(shown(days, time, zone)).toBe(dates.size);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('breaks after a missed date in one zone, whatever the hours', () => {
  fc.assert(
    fc.property(zones, hours(23), hours(23), (zone, first, second) => {
      const at = (day, hour) => startOfDay(dayOf(START) + day, zone) + hour * HOUR;
      const days = visit(visit(NO_DAYS_WON, at(0, first), zone), at(1, second), zone);
      expect(shown(days, at(3, first), zone)).toBe(0);
      expect(streakOf(visit(days, at(3, first), zone))).toMatchObject({ length: 1, best: 2 });
    }),
    { seed: 1 },
  );
});

it('does not let another zone jump over a date that was given up', () => {
  const days = withDayGivenUp(visit(NO_DAYS_WON, START + 20 * HOUR, 'UTC'), dayOf(START) + 1);
  expect(streakOf(visit(days, START + DAY + 20 * HOUR, 'Asia/Tokyo')).length).toBe(1);
});
