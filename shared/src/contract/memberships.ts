import { z } from 'zod';
import { id, isoTime } from './common';
import { emailAddress } from './sign-in';
import { groupRole, membership } from './user';

/** A row of `GET v1/organizations/{id}/members`. */
export const member = membership.extend({
  name: z.string().describe('The full name, or else the username'),
  requested_at: isoTime.nullable().describe('When a pending request was last sent'),
  user: z.object({
    user_metadata: z.object({
      given_name: z.string().nullable(),
      family_name: z.string().nullable(),
      email: z
        .string()
        .nullable()
        .describe("Only if it is verified, and only for the group's admins"),
      picture: z.string().nullable().describe('A URL'),
    }),
  }),
});
export type Member = z.infer<typeof member>;

const successor = id
  .optional()
  .describe('The `user_organization_id` of the member who becomes an admin in your place');

/** `PUT v1/user-organizations/{id}` */
export const memberRoleChange = z.strictObject({
  organization_role: groupRole,
  successor_id: successor,
});
export type MemberRoleChange = z.infer<typeof memberRoleChange>;

/** `POST v1/user-organizations/{id}/accept`. Without a role, the pending one is given. */
export const acceptance = z.object({ organization_role: groupRole.optional() });

/** `POST v1/organizations/{id}/leave` */
export const departure = z.strictObject({ successor_id: successor });

/** `POST v1/organizations/{id}/invitations` */
export const newInvitation = z.strictObject({ email: emailAddress, organization_role: groupRole });
export type NewInvitation = z.infer<typeof newInvitation>;

export const invitation = z.object({
  invitation_id: id,
  organization_id: id,
  organization_name: z.string(),
  email: z.string(),
  organization_role: groupRole,
  inviter_name: z.string().nullable(),
  sent_at: isoTime,
  expires_at: isoTime,
});
export type Invitation = z.infer<typeof invitation>;
