import type { Message } from './message.js';
import { plainText } from './translate.js';

/** A problem that the person can act on. They are shown `reason` in their own language, and `message` is its English. */
export class UserError extends Error {
  override name = 'UserError';

  constructor(readonly reason: Message) {
    super(plainText(reason));
  }
}
