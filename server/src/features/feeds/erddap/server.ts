import { decodeHTML } from 'entities';
import { z } from 'zod';
import { HttpProblem, errorMessage } from '../../../infra/errors';
import type { Failure, HttpClient } from '../../../infra/http-client';
import type { Settings } from '../../../infra/settings';
import { connect, readJson } from '../connect';

export interface Address {
  /** Such as `https://HOST/erddap`. */
  serverUrl: string;
  datasetId: string;
}

export interface Table {
  columnNames: string[];
  columnUnits?: (string | null)[];
  rows: unknown[][];
}

/** Gives null where ERDDAP says that no rows match, which is not a failure. */
export type GetTable = (
  serverUrl: string,
  path: string,
  signal: AbortSignal,
) => Promise<Table | null>;

const tableReply = z.object({
  table: z.object({
    columnNames: z.array(z.string()),
    columnUnits: z.array(z.string().nullable()).optional(),
    rows: z.array(z.custom<unknown[]>(Array.isArray)),
  }),
});

/** Takes the address of any of a dataset's pages or files. Throws a 422. */
export function readAddress(text: string): Address {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, root, protocol, datasetId] =
    /^(.*)\/(tabledap|griddap|info)\/([\w-]+)(?:\.\w+|\/index\.\w+|\/)?$/.exec(
      url?.pathname ?? '',
    ) ?? [];

  if (!url || !/^https?:$/.test(url.protocol) || !datasetId || datasetId === 'index') {
    throw new HttpProblem(
      422,
      "url: must be a dataset's address, such as https://HOST/erddap/tabledap/ID.html",
    );
  }
  if (url.username || url.password)
    throw new HttpProblem(422, 'url: must not hold a name or a password');
  if (protocol === 'griddap')
    throw new HttpProblem(422, 'url: is a grid, and only tabledap datasets are read');

  return { serverUrl: url.origin + root, datasetId };
}

export function datasetUrl({ serverUrl, datasetId }: Address): string {
  return `${serverUrl}/tabledap/${datasetId}`;
}

/** Constraints are such as `time>=2026-01-01T00:00:00Z` or `distinct()`. */
export function queryPath(datasetId: string, variables: string[], constraints: string[]): string {
  const encode = (part: string): string => encodeURIComponent(part).replaceAll('%3D', '=');

  return `/tabledap/${datasetId}.json?${[variables.map(encode).join(','), ...constraints.map(encode)].join('&')}`;
}

/** Newer servers send `Error { message="…"; }`, and older ones the servlet container's page. */
export function readFailure(_status: number, text: string): Failure {
  const quoted = /message="((?:[^"\\]|\\.)*)"/.exec(text)?.[1]?.replace(/\\(["\\])/g, '$1');
  const inPage = /<b>message<\/b>\s*(?:<u>)?([^<]+)/i.exec(text)?.[1];

  return {
    isEmpty: /no matching results/i.test(text),
    message: (quoted ?? (inPage && decodeHTML(inPage)))?.slice(0, 300),
  };
}

/** Datasets of one host share a client, and so its two connections and its back-off. */
export function connectToServers(settings: Settings): GetTable {
  const clients = new Map<string, HttpClient>();
  const lastFailures = new Map<string, string>();

  return async (serverUrl, path, signal) => {
    const { origin } = new URL(serverUrl);
    const client = clients.get(origin) ?? connect(settings, { baseUrl: origin, readFailure });

    clients.set(origin, client);
    // Waiting out one host's back-off would take up a turn that another host could use.
    if (client.isPaused())
      throw new Error(`waiting to ask again, after ${lastFailures.get(origin)}`);

    const reply = await client
      .get(serverUrl.slice(origin.length) + path, { signal })
      .catch((error: unknown) => {
        lastFailures.set(origin, errorMessage(error));
        throw error;
      });

    return reply.kind === 'content' ? readJson(reply.body.toString(), tableReply).table : null;
  };
}
