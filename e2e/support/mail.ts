import { once } from 'node:events';
import { readFile, readdir } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export interface Message {
  to: string;
  subject: string | null;
  text: string;
}

/** Waits for a message that was not read before, and gives the newest one's 6-digit code. */
function codeReader(read: () => Message[] | Promise<Message[]>) {
  const counts = new Map<string, number>();

  return async (to: string) => {
    const codes = async () =>
      (await read())
        .filter((message) => message.to === to)
        .flatMap(({ text }) => /\b\d{6}\b/.exec(text)?.[0] ?? []);

    await expect
      .poll(async () => (await codes()).length, { message: `a new code for ${to}` })
      .toBeGreaterThan(counts.get(to) ?? 0);

    const found = await codes();
    counts.set(to, found.length);
    return found.at(-1)!;
  };
}

/** A real SMTP server on loopback. Give its `url` to a server as TERN_SMTP_URL. */
export async function startSmtp() {
  const messages: Message[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData(stream, { envelope }, done) {
      simpleParser(stream).then(({ subject = null, text = '' }) => {
        messages.push(...envelope.rcptTo.map(({ address }) => ({ to: address, subject, text })));
        done();
      }, done);
    },
  });
  const listener = smtp.listen(0, '127.0.0.1');
  await once(listener, 'listening');

  return {
    url: `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    messages,
    nextCode: codeReader(() => messages),
    stop: () => new Promise<void>((resolve) => smtp.close(resolve)),
  };
}

/** The mail and SMS of a server that has no service set, oldest first. */
export function openOutbox({ dataDir }: { dataDir: string }) {
  const folder = join(dataDir, 'outbox');

  async function read(): Promise<Message[]> {
    const names = await readdir(folder).catch(() => []);
    const files = names.filter((name) => name.endsWith('.json')).sort();

    return Promise.all(
      files.map(async (name) => JSON.parse(await readFile(join(folder, name), 'utf8'))),
    );
  }

  return { read, nextCode: codeReader(read) };
}
