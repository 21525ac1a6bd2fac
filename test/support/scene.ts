import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StandIn, type StandInOptions } from '../stand-in/discord.js';
import { Person } from '../stand-in/person.js';
import type { Room } from '../stand-in/places.js';
import type { Shown } from '../stand-in/shown.js';
import { makeScratch, removeScratch } from './scratch.js';
import { TO_GIVE_UP, ZOO } from './zoo.js';

/** A stand-in Discord with two servers and three people, and an empty data folder. */
export class Scene {
  readonly dataDir = makeScratch();
  readonly discord: StandIn;
  readonly player: Person;
  readonly friend: Person;
  readonly moderator: Person;
  readonly rooms: Room[];
  readonly room: Room;
  /** A channel of the other server. */
  readonly abroad: Room;

  constructor(options?: StandInOptions) {
    this.discord = new StandIn(options);
    this.player = new Person(this.discord, 'player');
    this.friend = new Person(this.discord, 'friend');
    this.moderator = new Person(this.discord, 'moderator', true);
    const server = this.discord.addServer(0);
    this.room = server.addChannel();
    this.rooms = Array.from({ length: 12 }, () => server.addChannel());
    this.abroad = this.discord.addServer(0).addChannel();
  }

  crowd(size: number): Person[] {
    return Array.from({ length: size }, (_unused, index) => new Person(this.discord, `player ${index}`));
  }

  upload(bytes: Buffer | string = ZOO, filename: string = 'zoo.dat', room: Room = this.room): Promise<Shown> {
    return this.moderator.slash(room, 'trees upload', { file: { filename, bytes } });
  }

  treePath(name: string = 'zoo.dat', room: Room = this.room): string {
    return join(this.dataDir, 'trees', room.guild_id ?? '', name);
  }

  saved(name?: string, room?: Room): string {
    return readFileSync(this.treePath(name, room), 'utf8');
  }

  /** Starts zoo.dat and presses these buttons. */
  async twenty(person: Person, room: Room, ...labels: string[]): Promise<Shown> {
    return person.press(await person.slash(room, 'twenty pick', { tree: 'zoo.dat' }), ...labels);
  }

  /** Says no until the bot gives up, and opens the form. */
  async stump(person: Person, room: Room, path: string[] = TO_GIVE_UP): Promise<Shown> {
    let board = await this.twenty(person, room, ...path);
    while (!board.buttons.includes('Teach me')) board = await person.press(board, 'No');
    return person.press(board, 'Teach me');
  }

  async teach(person: Person, name: string, question: string, path?: string[]): Promise<Shown> {
    await this.moderator.slash(this.room, 'stop');
    return person.fill(await this.stump(person, this.room, path), name, question);
  }

  async guess(person: Person, board: Shown, number: string): Promise<Shown> {
    return person.fill(await person.press(board, 'Guess'), number);
  }

  close(): void {
    this.discord.close();
    removeScratch(this.dataDir);
  }
}
