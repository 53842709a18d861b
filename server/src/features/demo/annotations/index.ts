import type { Services } from '../../../infra/services';
import type { Seeded } from '../seed';
import { addParameterNote } from './parameter-notes';
import { addPartners } from './partners';

/** What an owner adds to a platform's page, once its first readings have named its parameters. */
export async function annotate(services: Services, seeded: Seeded): Promise<void> {
  await addPartners(services, seeded);
  await addParameterNote(services, seeded);
}
