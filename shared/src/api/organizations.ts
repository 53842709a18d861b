import type { Organization } from '@tern/shared/contract';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

export function organizationsQuery(): ApiQuery<Organization[]> {
  return publicQuery('v1/organizations', {}, { table: 'organizations' });
}
