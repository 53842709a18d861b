import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { InjectOptions } from 'fastify';
import { outboxUpkeep } from '.';
import { createTestApp, type TestApp } from '../../testing';

const TEXT = { to: '+12165550123', text: '012345 is your code', code: '012345' };

const read = ({ app }: TestApp, request: InjectOptions = {}) =>
  app.inject({ url: '/api/v1/outbox', ...request });

describe('a demo on loopback', () => {
  let site: TestApp;

  beforeAll(async () => {
    site = await createTestApp({ env: { TERN_MODE: 'demo' } });
    await site.services.messages.sendSms(TEXT);
  });
  afterAll(() => site.close());

  it('shows its outbox to its own machine, uncached', async () => {
    const reply = await read(site, { headers: { host: 'localhost:8080' } });

    expect(reply.json()).toMatchObject([TEXT]);
    expect(reply.headers['cache-control']).toBe('private, no-store');
  });

  it.each([
    ['another machine', { remoteAddress: '192.0.2.7' }],
    ['another host name', { headers: { host: 'lakes.example.org' } }],
    ['a proxy', { headers: { 'x-forwarded-for': '192.0.2.7' } }],
    ["another site's page", { headers: { origin: 'https://lakes.example.org' } }],
    ['a page on another port', { headers: { origin: 'http://localhost:3000' } }],
  ])('hides it from %s', async (_who, request) => {
    expect((await read(site, request)).statusCode).toBe(404);
  });
});

describe('a real site', () => {
  let site: TestApp;

  beforeAll(async () => {
    site = await createTestApp();
    await site.services.messages.sendSms(TEXT);
  });
  afterAll(() => site.close());

  it('shows its outbox to nobody', async () => {
    for (const { headers } of [site.visitor, site.operator]) {
      expect((await read(site, { headers })).statusCode).toBe(404);
    }
  });

  it('deletes old messages, and no other file', async () => {
    const folder = join(site.services.settings.dataDir, 'outbox');

    await writeFile(join(folder, '0-notes.txt'), '');
    const kept = await readdir(folder);
    await writeFile(join(folder, '20200101T000000000Z-00.json'), '{}');

    await site.services.jobs.enqueue(site.db, outboxUpkeep, {});
    await site.runJobs();
    expect(await readdir(folder)).toEqual(kept);
  });
});
