import { type DestinationStream, destination, type Logger, pino } from 'pino';
import { messageOf } from '../i18n/text.js';

export type Log = Logger;

/** Only these fields: Discord's errors also carry the request, with its token and its text. */
function describe(error: unknown): object {
  const { name, code, status, cause, stack } = Object(error);
  return { name, code, status, message: messageOf(error), cause: cause && messageOf(cause), stack };
}

export function createLog(level: string, output: DestinationStream = destination({ sync: true })): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describe },
    },
    output,
  );
}
