import { joinRequest, type JoinRequest } from '@tern/shared/contract';
import { z } from 'zod';
import type { Db } from '../../infra/database';
import type { Feature } from '../../infra/http';
import type { Viewer } from '../access';
import { ownUserId } from '../users';

async function listJoinRequests(db: Db, viewer: Viewer): Promise<JoinRequest[]> {
  const rows = await db
    .selectFrom('memberships as own')
    .innerJoin('memberships as asked', 'asked.organization_id', 'own.organization_id')
    .innerJoin('organizations', 'organizations.organization_id', 'asked.organization_id')
    .innerJoin('users', 'users.user_id', 'asked.user_id')
    .select(['asked.user_organization_id', 'asked.organization_id', 'asked.created_at', 'name'])
    .select(['given_name', 'family_name', 'preferred_username', 'email'])
    .where('own.user_id', '=', ownUserId(viewer))
    .where('own.organization_role', '=', 'admin')
    .where('own.deleted_at', 'is', null)
    .where('asked.pending_organization_role', 'is not', null)
    .where('asked.deleted_at', 'is', null)
    .orderBy('asked.user_organization_id', 'desc')
    .execute();

  return rows.map((row) => ({
    user_organization_id: row.user_organization_id,
    organization_id: row.organization_id,
    organization_name: row.name,
    requester_name:
      [row.given_name, row.family_name].join(' ').trim() ||
      (row.preferred_username ?? row.email ?? 'Someone'),
    created_at: row.created_at.toISOString(),
  }));
}

const schema = {
  tags: ['Groups'],
  summary: 'List the pending requests to join the groups that you administer',
  response: { 200: z.array(joinRequest) },
};

export const joinRequestsFeature: Feature = (api, { db }) => {
  api.get('/v1/join-requests', { config: { access: 'signed-in' }, schema }, ({ viewer }) =>
    listJoinRequests(db, viewer),
  );
};
