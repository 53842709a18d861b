import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { ensureOrganization, hasRole, requireRole, type Viewer } from '../access';

function defaultOwner(viewer: Viewer): number {
  const [only, ...others] = [...viewer.roles.keys()].filter((id) =>
    hasRole(viewer, id, 'contributor'),
  );

  if (only === undefined) {
    throw new HttpProblem(403, 'Only the contributors and admins of a group may add a platform.');
  }
  if (others.length > 0) {
    throw new HttpProblem(422, 'organization_id: is required, as you contribute to several groups');
  }
  return only;
}

/** The group that a new platform will belong to, if the viewer may add one there. */
export async function chooseOwner(
  services: Services,
  viewer: Viewer,
  requestedId: number | undefined,
): Promise<number> {
  const { homeOrganizationId, homeOrganizationName } = services.settings;
  const id = requestedId ?? (viewer.isSiteAdmin ? homeOrganizationId : defaultOwner(viewer));

  requireRole(viewer, id, 'contributor');
  if (id === homeOrganizationId) {
    return ensureOrganization(services, { id, name: homeOrganizationName });
  }

  const group = await services.db
    .selectFrom('organizations')
    .select('organization_id')
    .where('organization_id', '=', id)
    .executeTakeFirst();
  if (!group) throw new HttpProblem(422, `organization_id: there is no group with the id ${id}`);

  return id;
}
