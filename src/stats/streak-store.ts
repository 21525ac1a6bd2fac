import { DAY } from '../config/time.js';
import { isServer } from '../games/game.js';
import type { StatEvent } from '../games/stat-events.js';
import { defineRecordType, put, recordKey, type Write } from '../storage/record-type.js';
import type { Store } from '../storage/store.js';
import { type DaysWon, daysWonSchema, NO_DAYS_WON, withDayGivenUp, withDayWon } from './streak.js';

/** `days-won:<user>`. It changes only while that player's daily is locked. */
const PLAYER_DAYS = defineRecordType<DaysWon>({
  name: 'days-won',
  version: 2,
  owners: ['player'],
  schema: daysWonSchema,
  // Version 1 was the list of days alone, all in UTC.
  migrate(data) {
    if (!Array.isArray(data)) return data;
    const won = data.toSorted((one, other) => one - other);
    return { won, skipped: [], keptUntil: ((won.at(-1) ?? 0) + 2) * DAY };
  },
});

/** `server-days:<server>:all`: the days on which someone there solved the daily. */
const SERVER_DAYS = defineRecordType<DaysWon>({
  name: 'server-days',
  version: 1,
  owners: ['server'],
  schema: daysWonSchema,
  cached: 500,
});

function isDaily(event: StatEvent): event is Extract<StatEvent, { day: number }> {
  return 'day' in event;
}

/** The days won by each player, wherever they played, and in each server. */
export class StreakStore {
  constructor(private readonly store: Store) {}

  async ofPlayer(player: string): Promise<DaysWon> {
    return (await this.store.readOrSetAside(recordKey(PLAYER_DAYS, player))) ?? NO_DAYS_WON;
  }

  async ofServer(server: string): Promise<DaysWon> {
    return (await this.store.readOrSetAside(recordKey(SERVER_DAYS, server, 'all'))) ?? NO_DAYS_WON;
  }

  /** Each daily player's days once these events have happened, and the writes for theirs and the server's. */
  async changesFor(server: string, events: StatEvent[]): Promise<[Map<string, DaysWon>, Write[]]> {
    const dailies = events.filter(isDaily);
    const byPlayer = new Map<string, DaysWon>();
    const writes: Write[] = [];
    const stored = await this.store.readAllOrSetAside(
      dailies.map(({ player }) => recordKey(PLAYER_DAYS, player)),
    );
    for (const [index, event] of dailies.entries()) {
      const before = byPlayer.get(event.player) ?? stored[index] ?? NO_DAYS_WON;
      const after = event.kind === 'dailyWon' ? withDayWon(before, event) : withDayGivenUp(before, event.day);
      byPlayer.set(event.player, after);
      if (after !== before) writes.push(put(recordKey(PLAYER_DAYS, event.player), after));
    }
    const wins = dailies.filter((event) => event.kind === 'dailyWon');
    if (isServer(server) && wins.length > 0) {
      const before = await this.ofServer(server);
      const after = wins.reduce(withDayWon, before);
      if (after !== before) writes.push(put(recordKey(SERVER_DAYS, server, 'all'), after));
    }
    return [byPlayer, writes];
  }
}
