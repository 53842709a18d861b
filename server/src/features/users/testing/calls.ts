import type { InjectOptions } from 'fastify';
import sharp from 'sharp';
import type { Caller, TestApp } from '../../../testing';

/** The calls under v1/user, as one caller. */
export function callsOf(site: TestApp, { headers }: Pick<Caller, 'headers'>) {
  const method = (verb: InjectOptions['method']) => (path: string, payload?: object) =>
    site.app.inject({ method: verb, url: `/api/v1/user${path}`, headers, payload });

  return {
    get: method('GET'),
    put: method('PUT'),
    post: method('POST'),
    delete: method('DELETE'),
    record: async () => (await method('GET')('')).json(),
  };
}

export async function addCaller(site: TestApp, traits?: Parameters<TestApp['addUser']>[0]) {
  const caller = await site.addUser(traits);

  return { ...caller, ...callsOf(site, caller), userId: caller.viewer.userId! };
}

export function problem(status: number, cause: string) {
  return { status, detail: expect.stringContaining(cause) };
}

export function photo(background = 'teal', width = 60) {
  return sharp({ create: { width, height: 40, channels: 3, background } })
    .jpeg()
    .toBuffer();
}
