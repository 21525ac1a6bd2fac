export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export type Clock = () => number;

/** A time zone is an IANA name such as `Asia/Tokyo`, or a fixed offset such as `UTC+05:30`. */
export const UTC = 'UTC';
export const LEAST_OFFSET = -12 * HOUR;
export const GREATEST_OFFSET = 14 * HOUR;
/** Every offset is a multiple of this. */
export const OFFSET_STEP = 15 * MINUTE;

const OFFSET = /(?:UTC|GMT)(?:([+-])(\d\d):(\d\d))?$/;
const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function offsetFormatOf(timeZone: string): Intl.DateTimeFormat {
  const format =
    offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone, format);
  return format;
}

/** How far the zone's clocks are ahead of UTC at that time. */
export function offsetOf(time: number, timeZone: string): number {
  const written = timeZone.startsWith(UTC) ? timeZone : offsetFormatOf(timeZone).format(time);
  const [, sign, hours = 0, minutes = 0] = OFFSET.exec(written) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** The date in a time zone, as days since 1970. */
export function dayOf(time: number, timeZone: string = UTC): number {
  return Math.floor((time + offsetOf(time, timeZone)) / DAY);
}

/** The first moment of a date. It is searched for, because a change of the clocks can skip midnight. */
export function startOfDay(day: number, timeZone: string = UTC): number {
  let before = (day * DAY - GREATEST_OFFSET) / OFFSET_STEP - 1;
  let start = (day * DAY - LEAST_OFFSET) / OFFSET_STEP;
  while (start - before > 1) {
    const middle = Math.floor((before + start) / 2);
    if (dayOf(middle * OFFSET_STEP, timeZone) < day) before = middle;
    else start = middle;
  }
  return start * OFFSET_STEP;
}

/** For a date in a message. Messages are formatted in this machine's time zone, so it is noon there. */
export function dateOf(day: number): number {
  return new Date(1970, 0, 1 + day, 12).getTime();
}
