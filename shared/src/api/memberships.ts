import type {
  Delivery,
  Invitation,
  Member,
  Membership,
  NewInvitation,
  MemberRoleChange,
} from '@tern/shared/contract';
import { callApi, privateQuery, type ApiQuery } from '@tern/shared/runtime';

export function membersQuery(organizationId: number): ApiQuery<Member[]> {
  return privateQuery(`v1/organizations/${organizationId}/members`);
}

export function groupInvitationsQuery(organizationId: number): ApiQuery<Invitation[]> {
  return privateQuery(`v1/organizations/${organizationId}/invitations`);
}

export function ownInvitationsQuery(): ApiQuery<Invitation[]> {
  return privateQuery('v1/user/invitations');
}

/** A second call sends the request again. */
export function requestToJoin(organizationId: number): Promise<Membership> {
  return callApi('POST', `v1/organizations/${organizationId}/join-requests`);
}

export function withdrawJoinRequest(organizationId: number): Promise<void> {
  return callApi('DELETE', `v1/organizations/${organizationId}/join-requests`);
}

export function leaveGroup(organizationId: number, successorId?: number): Promise<void> {
  return callApi('POST', `v1/organizations/${organizationId}/leave`, {
    body: { successor_id: successorId },
  });
}

export function answerJoinRequest(id: number, answer: 'accept' | 'decline'): Promise<unknown> {
  return callApi('POST', `v1/user-organizations/${id}/${answer}`);
}

export function changeMemberRole(id: number, body: MemberRoleChange): Promise<Membership> {
  return callApi('PUT', `v1/user-organizations/${id}`, { body });
}

export function archiveMember(id: number): Promise<void> {
  return callApi('DELETE', `v1/user-organizations/${id}`);
}

export function recoverMember(id: number): Promise<Membership> {
  return callApi('POST', `v1/user-organizations/${id}/recover`);
}

/** Inviting an address again renews its invitation. */
export function inviteMember(
  organizationId: number,
  body: NewInvitation,
): Promise<Invitation & { delivery: Delivery }> {
  return callApi('POST', `v1/organizations/${organizationId}/invitations`, { body });
}

export function revokeInvitation(id: number): Promise<void> {
  return callApi('DELETE', `v1/invitations/${id}`);
}

export function answerInvitation(id: number, answer: 'accept' | 'decline'): Promise<unknown> {
  return callApi('POST', `v1/invitations/${id}/${answer}`);
}
