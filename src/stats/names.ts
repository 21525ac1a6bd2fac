import type { Span } from '../i18n/message.js';

/** Display names, by user id. */
export type Names = Record<string, string>;

/** Format 1 kept no names, so a player who has not been back since is shown as a mention that pings nobody. */
export function nameSpan(player: string, names: Names): Span {
  return names[player] ?? { user: player };
}
