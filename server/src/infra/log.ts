import { pino, type Logger } from 'pino';
import type { Settings } from './settings';

export type Log = Logger;

interface Entry extends Record<string, unknown> {
  time: string;
  level: string;
  msg?: string;
  err?: { stack?: string; message?: string };
}

/** Text from feeds and users reaches the log, and must not forge a line or drive the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

function asText(json: string): string {
  const { time, level, msg = '', err, ...fields } = JSON.parse(json) as Entry;
  const label = level === 'info' ? '' : `${level.toUpperCase()} `;
  const details = Object.entries(fields).map(([key, value]) => ` ${key}=${JSON.stringify(value)}`);
  const cause = (level === 'error' ? err?.stack : undefined) ?? err?.message;
  const causeLines = cause?.split('\n').map((line) => `  ${printable(line)}\n`) ?? [];

  return `${time.slice(11, 19)}Z ${label}${printable(msg)}${details.join('')}\n${causeLines.join('')}`;
}

export function createLog({ logLevel, logFormat }: Settings): Log {
  return pino(
    {
      level: logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write: (line) => process.stdout.write(logFormat === 'json' ? line : asText(line)) },
  );
}
