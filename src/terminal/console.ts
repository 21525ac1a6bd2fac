import { createInterface } from 'node:readline';
import { printable } from '../i18n/text.js';

/** A person at a keyboard, or a pipe. */
export interface Console {
  say(...lines: string[]): void;
  /** Undefined at the end of the input. */
  ask(prompt: string): Promise<string | undefined>;
}

/** Trees come from anywhere, so nothing reaches the screen with its control codes. */
export function say(...lines: string[]): void {
  for (const line of lines) process.stdout.write(`${printable(line)}\n`);
}

export async function withConsole(task: (console: Console) => Promise<void>): Promise<void> {
  const reader = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: process.stdin.isTTY === true,
  });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.once('close', () => {
    isOpen = false;
  });
  const ask = async (prompt: string): Promise<string | undefined> => {
    // A pipe can close while its lines still wait to be read.
    if (isOpen) {
      reader.setPrompt(printable(prompt));
      reader.prompt();
    } else {
      process.stdout.write(printable(prompt));
    }
    const { value } = await lines.next();
    if (value === undefined) say('');
    return value;
  };
  await task({ say, ask }).finally(() => reader.close());
}
