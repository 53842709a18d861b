import type { BusinessFields, FeaturedBusiness } from '@tern/shared/contract';
import type { Generated } from 'kysely';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { dropUnusedLogo, savePartnerLogo } from '../partners';

declare module '../../infra/database/tables' {
  interface Tables {
    featured_businesses: Omit<FeaturedBusiness, 'business_id'> & { business_id: Generated<number> };
  }
}

type Writer = Pick<Services, 'db' | 'notify'>;
type Columns = BusinessFields & { logo_path?: string | null };

const noSuchBusiness = (id: number): HttpProblem =>
  new HttpProblem(404, `There is no featured business with the id ${id}.`);

/** All of them, or those that are featured on a UTC day. */
export function listBusinesses(db: Db, day?: string): Promise<FeaturedBusiness[]> {
  const all = db.selectFrom('featured_businesses').selectAll().orderBy('business_id');
  if (!day) return all.execute();

  return all
    .where((eb) => eb('first_day', 'is', null).or('first_day', '<=', day))
    .where((eb) => eb('last_day', 'is', null).or('last_day', '>=', day))
    .execute();
}

export async function addBusiness(
  { db, notify }: Writer,
  columns: Columns,
): Promise<FeaturedBusiness> {
  const business = await db
    .insertInto('featured_businesses')
    .values(columns)
    .returningAll()
    .executeTakeFirstOrThrow();

  await notify.publish(db, 'platforms', null);
  return business;
}

export async function changeBusiness(
  { db, notify }: Writer,
  id: number,
  columns: Partial<Columns>,
): Promise<FeaturedBusiness> {
  const business = await db
    .updateTable('featured_businesses')
    .set(columns)
    .where('business_id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!business) throw noSuchBusiness(id);

  await notify.publish(db, 'platforms', null);
  return business;
}

/** Null removes the logo. */
export async function setBusinessLogo(
  services: Services,
  id: number,
  webp: Buffer | null,
): Promise<FeaturedBusiness> {
  const before = await services.db
    .selectFrom('featured_businesses')
    .select('logo_path')
    .where('business_id', '=', id)
    .executeTakeFirst();
  if (!before) throw noSuchBusiness(id);

  const logo_path = webp && (await savePartnerLogo(services.blobs, webp));
  const business = await changeBusiness(services, id, { logo_path });

  await dropUnusedLogo(services, before.logo_path);
  return business;
}

export async function removeBusiness({ blobs, db, notify }: Services, id: number): Promise<void> {
  const removed = await db
    .deleteFrom('featured_businesses')
    .where('business_id', '=', id)
    .returning('logo_path')
    .executeTakeFirst();
  if (!removed) throw noSuchBusiness(id);

  await notify.publish(db, 'platforms', null);
  await dropUnusedLogo({ blobs, db }, removed.logo_path);
}
