/** The run of consecutive days that ends at the latest day won. */
export function latestRun(daysWon: readonly number[]): number {
  const won = new Set(daysWon);
  const last = Math.max(...daysWon);
  let run = 0;
  while (daysWon.length > 0 && won.has(last - run)) run++;
  return run;
}

/** A streak lives until a whole day has gone by without a win. */
export function isAlive(lastDayWon: number, today: number): boolean {
  return lastDayWon >= today - 1;
}
