import { isIPv6, type AddressInfo } from 'node:net';
import { errorCode, errorMessage } from '../infra/errors';
import type { App } from '../infra/http';
import type { Settings } from '../infra/settings';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

function explain(error: unknown, { host, port }: Settings): string {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return `Port ${port} on ${host} is in use. Choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this machine. Choose another with --host.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${errorMessage(error)}`;
  }
}

/** Resolves to a URL at which this machine reaches the app. */
export async function listen(app: App, settings: Settings): Promise<string> {
  await app.listen({ host: settings.host, port: settings.port }).catch((cause: unknown) => {
    throw new Error(explain(cause, settings), { cause });
  });

  const host = EVERY_ADDRESS.includes(settings.host) ? '127.0.0.1' : settings.host;
  const { port } = app.server.address() as AddressInfo;

  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
