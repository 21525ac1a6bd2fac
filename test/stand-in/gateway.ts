import type { Server as HttpServer } from 'node:http';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Account, newId, type Server } from './places.js';

interface Session {
  id: string;
  shard: [number, number];
  sequence: number;
  socket: WebSocket | undefined;
  /** What happened while the socket was down. */
  missed: string[];
}

interface Identity {
  token: string;
  intents: number;
  shard?: [number, number];
}

export interface Application {
  bot: Account;
  token: string;
  readsContent: boolean;
  servers: Server[];
  url: string;
}

function serves({ shard: [shard, count] }: Session, server: string = '0'): boolean {
  return Number((BigInt(server) >> 22n) % BigInt(count)) === shard;
}

export class Gateway {
  identifies = 0;
  resumes = 0;
  /** Closes every new session with this code. */
  refuseWith: number | undefined;
  /** Answers this many handshakes with a 503. */
  outages = 0;
  readonly #sessions = new Set<Session>();

  constructor(
    http: HttpServer,
    private readonly application: Application,
  ) {
    new WebSocketServer({
      server: http,
      verifyClient: (_request, done) => {
        done(this.outages === 0, 503);
        this.outages = Math.max(0, this.outages - 1);
      },
    }).on('connection', (socket) => this.#welcome(socket));
  }

  dispatch(server: string | undefined, event: string, data: object): void {
    for (const session of this.#sessions) if (serves(session, server)) this.#send(session, event, data);
  }

  /** Drops every connection. After a code that allows it, the bot may resume. */
  drop(code: number): void {
    for (const session of this.#sessions) {
      const { socket } = session;
      session.socket = undefined;
      socket?.close(code);
    }
  }

  close(): void {
    for (const { socket } of this.#sessions) socket?.terminate();
  }

  #send(session: Session, event: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, s: ++session.sequence, t: event, d: data });
    if (session.socket) session.socket.send(frame);
    else session.missed.push(frame);
  }

  #welcome(socket: WebSocket): void {
    socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 45_000 } }));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      for (const session of this.#sessions) if (session.socket === socket) this.#sessions.delete(session);
    });
    socket.on('message', (frame) => {
      const { op, d } = JSON.parse(String(frame));
      if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
      if (op === GatewayOpcodes.Identify) this.#identify(socket, d);
      if (op === GatewayOpcodes.Resume) this.#resume(socket, d.session_id);
    });
  }

  #refusal({ token, intents }: Identity): number | undefined {
    if (token !== this.application.token) return GatewayCloseCodes.AuthenticationFailed;
    const overreaches = intents & GatewayIntentBits.MessageContent && !this.application.readsContent;
    return overreaches ? GatewayCloseCodes.DisallowedIntents : this.refuseWith;
  }

  #identify(socket: WebSocket, identity: Identity): void {
    this.identifies++;
    const refusal = this.#refusal(identity);
    if (refusal) return void socket.close(refusal);
    const { bot, url } = this.application;
    const session: Session = {
      id: newId(),
      shard: identity.shard ?? [0, 1],
      sequence: 0,
      socket,
      missed: [],
    };
    const servers = this.application.servers.filter(({ id }) => serves(session, id));
    this.#sessions.add(session);
    this.#send(session, 'READY', {
      user: bot,
      application: { id: bot.id },
      session_id: session.id,
      resume_gateway_url: url.replace('http', 'ws'),
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
    });
    for (const server of servers) {
      if (server.isAvailable) this.#send(session, 'GUILD_CREATE', server.payload(bot));
      else this.#send(session, 'GUILD_DELETE', { id: server.id, unavailable: true });
    }
  }

  #resume(socket: WebSocket, id: string): void {
    const session = [...this.#sessions].find((candidate) => candidate.id === id);
    if (!session) return void socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
    this.resumes++;
    session.socket = socket;
    for (const frame of session.missed.splice(0)) socket.send(frame);
    this.#send(session, 'RESUMED', {});
  }
}
