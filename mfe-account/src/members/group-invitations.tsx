import { groupInvitationsQuery, revokeInvitation } from '@tern/shared/api';
import type { Invitation } from '@tern/shared/contract';
import { ROLE_LABELS } from '@tern/shared/domain';
import { useQuery, useQueryClient } from '@tern/shared/runtime';
import { Button, chakra } from '@tern/shared/ui';
import { Mail, Send } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Waiting } from '../waiting';
import { InviteRows } from './invite-rows';
import { areInvitesValid, type InviteRow } from './invite-rules';
import { Row, Rows, Section } from './rows';
import { sendInvitations } from './send-invitations';
import { KEEPS_FOCUS, refreshMemberships, useChange } from './use-change';
import { useExpiry } from './use-expiry';

function useSend(organizationId: number): [(rows: InviteRow[]) => Promise<InviteRow[]>, boolean] {
  const client = useQueryClient();
  const [isBusy, setBusy] = useState(false);

  const send = async (rows: InviteRow[]): Promise<InviteRow[]> => {
    setBusy(true);
    const unsent = await sendInvitations(organizationId, rows);

    await refreshMemberships(client);
    setBusy(false);
    return unsent;
  };
  return [send, isBusy];
}

function InvitationRow({ invitation }: { invitation: Invitation }): ReactElement {
  const { invitation_id: id, email, organization_role: role, inviter_name: inviter } = invitation;
  const { run } = useChange();
  const [send, isSending] = useSend(invitation.organization_id);
  const details = [ROLE_LABELS[role], inviter && `Invited by ${inviter}`, useExpiry(invitation)];

  return (
    <Row mark={{ sign: <Mail size={18} /> }} title={email} details={details}>
      <Button
        aria-label={`Resend the invitation to ${email}`}
        aria-disabled={isSending}
        onClick={() => isSending || void send([{ key: id, email, role }])}
      >
        Resend
      </Button>
      <Button
        aria-label={`Revoke the invitation to ${email}`}
        onClick={() => run(() => revokeInvitation(id), `The invitation to ${email} was revoked.`)}
      >
        Revoke
      </Button>
    </Row>
  );
}

function InviteForm({ organizationId }: { organizationId: number }): ReactElement {
  const [rows, setRows] = useState<InviteRow[]>([]);
  const [showsErrors, setShowsErrors] = useState(false);
  const [send, isSending] = useSend(organizationId);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    const isValid = areInvitesValid(rows);

    event.preventDefault();
    setShowsErrors(!isValid);
    if (!isValid || isSending) return;

    event.currentTarget.focus({ preventScroll: true });
    const unsent = await send(rows);
    setRows((current) => current.filter((row) => unsent.includes(row) || !rows.includes(row)));
  }

  return (
    <chakra.form
      aria-label="Invite members"
      layerStyle="card"
      px={{ base: 4, md: 5 }}
      py={4}
      onSubmit={(event) => void submit(event)}
      {...KEEPS_FOCUS}
    >
      <InviteRows rows={rows} onChange={setRows} showsErrors={showsErrors}>
        {rows.length > 0 && (
          <Button type="submit" variant="primary" aria-disabled={isSending}>
            <Send size={16} /> {rows.length > 1 ? 'Send Invitations' : 'Send Invitation'}
          </Button>
        )}
      </InviteRows>
    </chakra.form>
  );
}

/** A group's unanswered invitations, and the form that sends more. */
export function GroupInvitations({ organizationId }: { organizationId: number }): ReactElement {
  const query = useQuery(groupInvitationsQuery(organizationId));
  if (!query.data) return <Waiting what="The invitations" query={query} />;

  return (
    <Section title="Invitations" count={query.data.length}>
      {query.data.length > 0 && (
        <Rows>
          {query.data.map((invitation) => (
            <InvitationRow key={invitation.invitation_id} invitation={invitation} />
          ))}
        </Rows>
      )}
      <InviteForm organizationId={organizationId} />
    </Section>
  );
}
