import type { ErddapRequest } from '@tern/shared/contract';
import { inTransaction } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import { ensureOrganization } from '../../access';
import { createPlatform, type Platform } from '../../platforms';
import { announceWork } from '../state';
import { FEED_NAME } from './datasets';
import { firstCoverage } from './pace';
import type { Survey } from './survey';

type Writer = Pick<Services, 'db' | 'notify'>;

/** They go with the readings wherever those are downloaded. */
const COPIED_ATTRIBUTES = ['summary', 'institution', 'license', 'citation', 'acknowledgement'];

async function ownerOf(writer: Writer, { address, preview }: Survey): Promise<number> {
  const { organization_id } = preview.platform;

  if (organization_id === undefined) {
    const name = (preview.institution ?? new URL(address.serverUrl).hostname).slice(0, 200);

    return ensureOrganization(writer, { key: `${FEED_NAME}:${name}`, name });
  }

  const group = await writer.db
    .selectFrom('organizations')
    .select('organization_id')
    .where('organization_id', '=', organization_id)
    .executeTakeFirst();

  if (!group)
    throw new HttpProblem(422, `platform.organization_id: there is no group ${organization_id}`);
  return organization_id;
}

async function createFor(writer: Writer, survey: Survey): Promise<Platform> {
  const { info, preview } = survey;
  const copied = COPIED_ATTRIBUTES.flatMap((name): [string, string][] => {
    const value = info.global[name];

    return value ? [[name, value.slice(0, 10_000)]] : [];
  });

  return createPlatform(writer, {
    ...preview.platform,
    organization_id: await ownerOf(writer, survey),
    source: FEED_NAME,
    metadata: {
      ...Object.fromEntries(copied),
      source: 'ERDDAP',
      source_url: `${preview.url}.html`,
    },
  });
}

/** Makes its platform unless one is given, wakes the feed, and returns the dataset's id. */
export function addDataset(
  { db, notify }: Writer,
  request: ErddapRequest,
  survey: Survey,
  existing: Platform | undefined,
): Promise<number> {
  const { address, preview, lastRow } = survey;
  const coverage = firstCoverage(lastRow, request.history_days, Math.floor(Date.now() / 1000));

  if (!preview.variables.some(({ role }) => role === 'reading')) {
    throw new HttpProblem(422, 'variables: none can be read. The preview says why, for each.');
  }

  return inTransaction(db, async (trx) => {
    const writer = { db: trx, notify };
    const source = {
      server_url: address.serverUrl,
      dataset_id: address.datasetId,
      station: preview.station,
    };

    // The feed's row is the lock that makes two additions of one dataset take turns.
    await announceWork(writer, FEED_NAME, 1 + coverage.backlog.length);

    const twin = await trx
      .selectFrom('erddap_datasets')
      .select('id')
      .where('server_url', '=', source.server_url)
      .where('dataset_id', '=', source.dataset_id)
      .where('station', 'is not distinct from', source.station)
      .executeTakeFirst();

    if (twin) throw new HttpProblem(409, `url: is followed already, with the id ${twin.id}`);

    const { platform_id } = existing ?? (await createFor(writer, survey));
    const { id } = await trx
      .insertInto('erddap_datasets')
      .values({
        ...source,
        platform_id,
        choices: JSON.stringify(request.variables),
        variables: JSON.stringify(preview.variables),
        coverage: JSON.stringify(coverage),
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    return id;
  });
}
