import type { FastifyRequest } from 'fastify';
import { pino, type Logger } from 'pino';
import { errorCode, errorMessage } from './errors';
import { printable } from './printable';
import { secretHider } from './secrets';
import type { Settings } from './settings';

export type Log = Logger;

interface Entry extends Record<string, unknown> {
  time: string;
  level: string;
  msg?: string;
  err?: { stack?: string; message?: string };
}

function asText({ time, level, msg = '', err, ...fields }: Entry): string {
  const label = level === 'info' ? '' : `${level.toUpperCase()} `;
  const details = Object.entries(fields).map(([key, value]) => ` ${key}=${JSON.stringify(value)}`);
  const cause = (level === 'error' ? err?.stack : undefined) ?? err?.message;
  const causeLines = cause?.split('\n').map((line) => `  ${printable(line)}\n`) ?? [];

  return `${time.slice(11, 19)}Z ${label}${printable(msg)}${details.join('')}\n${causeLines.join('')}`;
}

/** Only these members: a database's error also holds the refused row, and its whole connection. */
function describeError(error: unknown): object | undefined {
  if (error === undefined) return undefined;

  const { stack, cause } = Object(error) as Partial<Error>;
  const message = [error, ...(cause ? [cause] : [])].map(errorMessage).join(': ');

  return { message, code: errorCode(error), stack };
}

/** No header, body or query: they hold tokens, codes and where a visitor is. */
function describeRequest({ method, url, ip }: FastifyRequest): object {
  return { method, path: url.split('?')[0], address: ip };
}

function ignore(): void {
  // A log that cannot be written, as on a full disk, must not stop the site.
}

function writeOut(text: string): void {
  if (!process.stdout.listeners('error').includes(ignore)) process.stdout.on('error', ignore);
  process.stdout.write(text);
}

export function createLog(settings: Settings, write = writeOut): Log {
  const hide = secretHider(settings);

  return pino(
    {
      level: settings.logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError, req: describeRequest },
    },
    {
      write(line) {
        const entry = JSON.parse(line, (_key, value: unknown) =>
          typeof value === 'string' ? hide(value) : value,
        ) as Entry;

        write(settings.logFormat === 'json' ? `${JSON.stringify(entry)}\n` : asText(entry));
      },
    },
  );
}
