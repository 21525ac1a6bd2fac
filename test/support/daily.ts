import type { Person } from '../stand-in/person.js';
import type { Room } from '../stand-in/places.js';
import type { Shown } from '../stand-in/shown.js';
import type { World } from './world.js';

/** The number of a daily's board, from the store. */
export async function dailySecret(world: World, board: Shown): Promise<string> {
  const day = board.controls[0]?.custom_id.split('/')[1];
  return JSON.parse((await world.stored())[`daily-secret:${day}`] ?? '').value.data;
}

export async function solveDaily(
  world: World,
  person: Person,
  board: Shown,
  guesses: number = 1,
): Promise<Shown> {
  const secret = await dailySecret(world, board);
  const misses = [...'123456789'].map((digit) => digit.repeat(4)).filter((guess) => guess !== secret);
  let latest = board;
  for (const guess of [...misses.slice(0, guesses - 1), secret])
    latest = await world.guess(person, latest, guess);
  return latest;
}

export async function winDaily(
  world: World,
  person: Person,
  room: Room = world.room,
  guesses?: number,
): Promise<Shown> {
  return solveDaily(world, person, await person.slash(room, 'daily'), guesses);
}

/** Wins a private one-digit game in this many guesses. */
export async function winBagels(world: World, person: Person, guesses: number): Promise<void> {
  let board = await world.bagels(String(guesses), world.room, person, { private: true });
  for (let guess = 1; guess <= guesses; guess++) board = await person.press(board, String(guess), 'Guess');
}

export async function leaderboard(
  world: World,
  board: string,
  viewer: Person = world.moderator,
  room: Room = world.room,
): Promise<string> {
  return (await viewer.slash(room, 'leaderboard', { board })).text;
}
