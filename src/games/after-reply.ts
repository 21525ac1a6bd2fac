/** Work that starts any sooner may hold up the reply. */
const REPLY_SENT_AFTER_MS = 100;

/** Loads what the next move will need, while the player reads or types. That move reports any failure. */
export function afterReply(load: () => Promise<unknown>): void {
  setTimeout(() => load().catch(() => {}), REPLY_SENT_AFTER_MS).unref();
}
