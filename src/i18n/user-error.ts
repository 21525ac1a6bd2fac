/** A problem that the person can act on. Its message is shown to them as it is. */
export class UserError extends Error {
  override name = 'UserError';
}
