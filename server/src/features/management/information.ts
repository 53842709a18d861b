import type { MetadataAttribute, ObsDatasetChange } from '@tern/shared/contract';
import { WMO_CODE } from '@tern/shared/domain';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import {
  listPlatformMetadata,
  setPlatformMetadata,
  updatePlatform,
  type Platform,
} from '../platforms';

const MAX_ATTRIBUTES = 200;
const IS_SET = 'cannot change once it is set. Ask a site admin to correct it.';

function refuse(field: string, cause: string): never {
  throw new HttpProblem(422, `${field}: ${cause}`);
}

async function wmoCodeOf(db: Db, platformId: number): Promise<string | undefined> {
  const attributes = await listPlatformMetadata(db, platformId);

  return attributes.find(({ attribute_name }) => attribute_name === WMO_CODE)?.attribute_value;
}

export async function changeDataset(
  services: Services,
  viewer: Viewer,
  platform: Platform,
  { org_platform_id = platform.org_platform_id, ...change }: ObsDatasetChange,
): Promise<void> {
  const { platform_id, source } = platform;
  const ndbc_id = change.ndbc_id === undefined ? platform.ndbc_id : change.ndbc_id || null;

  if (org_platform_id !== platform.org_platform_id) {
    refuse('org_platform_id', 'cannot change, as links and loggers rely on it');
  }
  if (ndbc_id !== platform.ndbc_id) {
    if (source === 'ndbc' || source === 'coops') {
      refuse('ndbc_id', 'cannot change, as a feed finds this station by it');
    }
    if (platform.ndbc_id && !viewer.isSiteAdmin) refuse('ndbc_id', IS_SET);
  }
  if ((change.ndbc_sharing ?? platform.ndbc_sharing) && !ndbc_id) {
    refuse('ndbc_sharing', 'Please provide an NDBC ID before enabling NDBC sharing.');
  }
  if (change.ncei_archiving && !(await wmoCodeOf(services.db, platform_id))) {
    refuse('ncei_archiving', 'Please provide a WMO Platform Code before enabling NCEI archiving.');
  }

  await updatePlatform(services, platform_id, { ...change, ndbc_id });
}

function checkWmoCode(viewer: Viewer, platform: Platform, code: string, held = ''): void {
  if (code === held) return;

  if (held && !viewer.isSiteAdmin) refuse(WMO_CODE, IS_SET);
  if (!code && platform.ncei_archiving) refuse(WMO_CODE, 'is needed while NCEI archiving is on');
  if (!/^(\d{5}|\d{7})?$/.test(code)) refuse(WMO_CODE, 'must be 5 or 7 digits, such as 4500026');
}

/** Sets these attributes, removes those that are empty, and keeps the others. */
export function changeMetadata(
  { db, notify }: Services,
  viewer: Viewer,
  platform: Platform,
  attributes: MetadataAttribute[],
): Promise<MetadataAttribute[]> {
  const { platform_id } = platform;
  const sent = new Map(attributes.map((one) => [one.attribute_name, one.attribute_value]));
  const code = sent.get(WMO_CODE);

  return inTransaction(db, async (trx) => {
    if (code !== undefined) checkWmoCode(viewer, platform, code, await wmoCodeOf(trx, platform_id));

    await setPlatformMetadata({ db: trx, notify }, platform_id, Object.fromEntries(sent));
    await trx
      .deleteFrom('platform_metadata')
      .where('platform_id', '=', platform_id)
      .where('attribute_value', '=', '')
      .execute();

    const held = await listPlatformMetadata(trx, platform_id);
    if (held.length > MAX_ATTRIBUTES) refuse('body', `the limit is ${MAX_ATTRIBUTES} attributes`);

    return held;
  });
}
