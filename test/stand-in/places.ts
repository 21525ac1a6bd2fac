import { PermissionFlagsBits, SnowflakeUtil } from 'discord.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;

export const BOT_PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles;
export const JOINED = '2025-06-01T00:00:00.000Z';

let made = 0;

/** Ids a millisecond apart, so that servers made in a row fall on different shards. */
export function newId(): string {
  return String(SnowflakeUtil.generate({ timestamp: Date.UTC(2026, 0, 1) + made++ }));
}

export interface Account {
  id: string;
  username: string;
  discriminator: string;
  bot?: boolean;
}

export function account(username: string): Account {
  return { id: newId(), username, discriminator: '0' };
}

export interface Room {
  id: string;
  /** 0 is a text channel, 1 a DM, 3 a group DM, and 11 and 12 are threads. */
  type: number;
  guild_id?: string;
  parent_id?: string;
  thread_metadata?: { archived: boolean; locked: boolean };
  permission_overwrites?: { id: string; type: number; allow: string; deny: string }[];
}

export function directRoom(): Room {
  return { id: newId(), type: 1 };
}

export function botPermissionsIn({ permission_overwrites: overwrites = [] }: Room): bigint {
  return overwrites.reduce((allowed, { deny }) => allowed & ~BigInt(deny), BOT_PERMISSIONS);
}

export class Server {
  readonly rooms: Room[] = [];
  /** The role that Discord makes for the bot. */
  readonly botRole = newId();
  isAvailable = true;
  locale = 'en-US';

  constructor(readonly id: string = newId()) {}

  /** `denied` are the permissions that the bot lacks there. */
  addChannel(denied: bigint = 0n): Room {
    const overwrite = { id: this.id, type: 0, allow: '0', deny: String(denied) };
    return this.#add({ id: newId(), type: 0, guild_id: this.id, permission_overwrites: [overwrite] });
  }

  /** Type 11 is a public thread, and 12 a private one. */
  addThread(parent: Room, type: number = 11): Room {
    const thread_metadata = { archived: false, locked: false };
    return this.#add({ id: newId(), type, guild_id: this.id, parent_id: parent.id, thread_metadata });
  }

  payload(bot: Account): object {
    const rooms = this.rooms.map((room) => ({ ...room, name: 'games' }));
    return {
      id: this.id,
      name: 'A server',
      owner_id: '1',
      preferred_locale: this.locale,
      joined_at: JOINED,
      roles: [
        {
          id: this.id,
          name: '@everyone',
          permissions: String(BOT_PERMISSIONS),
          colors: { primary_color: 0 },
        },
        {
          id: this.botRole,
          name: 'Fermi',
          permissions: '0',
          colors: { primary_color: 0 },
          tags: { bot_id: bot.id },
        },
      ],
      members: [{ user: bot, roles: [], joined_at: JOINED }],
      channels: rooms.filter(({ type }) => type === 0),
      threads: rooms.filter(({ type }) => type !== 0),
    };
  }

  #add(room: Room): Room {
    this.rooms.push(room);
    return room;
  }
}
