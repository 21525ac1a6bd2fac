export class TimeoutError extends Error {
  override name = 'TimeoutError';

  constructor() {
    super('There was no answer in time');
  }
}

function throwTimeout(): never {
  throw new TimeoutError();
}

/**
 * The task's result, or that of `ifLate` once the time is up. Every save comes here, so no error
 * and no stack trace is made until one is needed.
 */
export function withTimeout<Result>(
  task: Promise<Result>,
  milliseconds: number,
  ifLate: () => Result = throwTimeout,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(Promise.resolve().then(ifLate)), milliseconds);
    task.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
