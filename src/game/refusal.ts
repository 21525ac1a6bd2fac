/** A problem that the person can act on. Its message is shown to them as it is. */
export class Refusal extends Error {
  override name = 'Refusal';
}
