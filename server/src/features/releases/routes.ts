import { newRelease, release, releaseChange, type NewRelease } from '@tern/shared/contract';
import { REMOTE_NAMES, type RemoteName } from '@tern/shared/domain';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { siteFolder } from '../../infra/site-folder';
import { refuse, type Candidate } from './build';
import { publish, rollBack } from './change';
import { fromUrl } from './from-url';
import { installedEntry } from './installed';
import { describeRelease, listReleases, standing } from './store';
import { fromUpload } from './upload';

/** A release is code that runs in every visitor's session, so a site admin's rights are not enough. */
const config = { access: 'operator' } as const;
const tags = ['Operations'];
const params = z.object({ name: z.enum(REMOTE_NAMES) });

export const releasesFeature: Feature = (api, services) => {
  const { db, settings } = services;

  async function examine(name: RemoteName, body: NewRelease): Promise<Candidate> {
    const { url, build, contents } = body;

    if (url !== undefined && !build && !contents) return fromUrl(name, url, settings);
    if (url === undefined && build && contents) return fromUpload(name, { build, contents });
    return refuse('Send either url, or build and contents.');
  }

  api.get(
    '/v1/releases',
    {
      config,
      schema: { tags, summary: "List the remotes' releases", response: { 200: z.array(release) } },
    },
    async () => {
      const rows = await listReleases(db);

      return Promise.all(
        rows.map(async (row) => {
          const installed = await installedEntry(siteFolder(settings), row.remote);

          return describeRelease(row, standing(rows, row.remote, installed));
        }),
      );
    },
  );

  api.post(
    '/v1/releases/:name',
    {
      config,
      schema: {
        tags,
        summary: 'Release a build of a remote, as tern release does',
        params,
        body: newRelease,
        response: { 200: releaseChange },
      },
    },
    async ({ params: { name }, body }) => publish(services, name, await examine(name, body)),
  );

  api.post(
    '/v1/releases/:name/rollback',
    {
      config,
      schema: {
        tags,
        summary: "Take back a remote's live release",
        params,
        response: { 200: releaseChange },
      },
    },
    ({ params: { name } }) => rollBack(services, name),
  );
};
