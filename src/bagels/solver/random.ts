/** Gives numbers strictly between 0 and 1. */
export type Random = () => number;

const MODULUS = 2 ** 31 - 1;

/** The Park-Miller generator. The seed is a whole number from 1 to 2^31 - 2. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
}
