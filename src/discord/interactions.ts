import {
  type APIInteraction,
  type APIPingInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  type Interaction,
  InteractionType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';

const PRESS_EVENT = 'pressPayload';
/** discord.js holds interactions back until every shard is ready. */
const MAX_HELD_BACK = 5000;

/** An interaction as Discord sent it. Pings go only to a web address. */
export type Payload = Exclude<APIInteraction, APIPingInteraction>;

/** `interaction` is always there for a command or an autocomplete, whose options discord.js reads. */
export type InteractionListener = (payload: Payload, interaction?: Interaction) => void;

export function channelIdOf({ channel, channel_id }: Payload): string | undefined {
  return channel?.id ?? channel_id;
}

/**
 * Hands a press straight to `onInteraction`, and says whether it did. Building discord.js's objects
 * for it would take a tenth of the move. Its cache still needs to see threads and unknown channels.
 */
export function takePress(client: Client, { t: event, d: payload }: GatewayDispatchPayload): boolean {
  if (event !== GatewayDispatchEvents.InteractionCreate) return false;
  if (payload.type !== InteractionType.MessageComponent || !client.isReady()) return false;
  const channel = client.channels.cache.get(channelIdOf(payload) ?? '');
  return channel?.isThread() === false && client.emit(PRESS_EVENT, payload);
}

/** Calls `onArrival` as each interaction comes off the gateway, and `onReady` once it can be handled. */
export function onInteraction(
  client: Client,
  onArrival: (id: string) => void,
  onReady: InteractionListener,
): void {
  const payloads = new LRUCache<string, Payload>({ max: MAX_HELD_BACK });
  client.on(PRESS_EVENT, (payload: Payload) => {
    onArrival(payload.id);
    onReady(payload);
  });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload: Payload) => {
    onArrival(payload.id);
    payloads.set(payload.id, payload);
  });
  client.on(Events.InteractionCreate, (interaction) => {
    const payload = payloads.get(interaction.id);
    payloads.delete(interaction.id);
    if (payload) onReady(payload, interaction);
  });
}
