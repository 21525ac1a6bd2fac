import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationFlags,
  ApplicationIntegrationType,
  DiscordAPIError,
  PermissionFlagsBits,
  REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { messageOf } from '../i18n/text.js';
import { UserError } from '../i18n/user-error.js';

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Get a new one from Bot > Reset Token in the Developer Portal, and put it in .env.';
export const NO_MESSAGE_CONTENT =
  'Moves work by button, or by starting a message with a mention of the bot. For plain typed moves, ' +
  'turn on Bot > Message Content Intent in the Developer Portal, and restart.';

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;
const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles;
const CONTENT_GRANTS = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

export interface Application {
  id: string;
  name: string;
  readsContent: boolean;
  allowsUserInstall: boolean;
  inviteLink: string;
}

export function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return apiUrl ? { api: apiUrl } : {};
}

export function createRest(token: string, apiUrl: string | undefined): REST {
  return new REST(restOptions(apiUrl)).setToken(token);
}

function refuseConnection(error: unknown): never {
  if (error instanceof DiscordAPIError && error.status === 401) throw new UserError(BAD_TOKEN);
  throw new UserError(
    `Cannot reach Discord (${messageOf(error)}). Check the network, and DISCORD_API_URL if it is set.`,
  );
}

/** Asked before connecting, because requesting an intent that is not granted closes the connection. */
export async function fetchApplication(rest: REST): Promise<Application> {
  const { id, name, flags, integration_types_config } = (await rest
    .get(Routes.currentApplication())
    .catch(refuseConnection)) as APIApplication;
  return {
    id,
    name,
    readsContent: (flags & CONTENT_GRANTS) !== 0,
    allowsUserInstall: integration_types_config?.[ApplicationIntegrationType.UserInstall] !== undefined,
    inviteLink: `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
  };
}

export async function recommendedShards(rest: REST): Promise<number> {
  return ((await rest.get(Routes.gatewayBot()).catch(refuseConnection)) as APIGatewayBotInfo).shards;
}
