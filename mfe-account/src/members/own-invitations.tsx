import { answerInvitation, ownInvitationsQuery } from '@tern/shared/api';
import type { Invitation } from '@tern/shared/contract';
import { links, roleInSentence } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import { Link } from '@tern/shared/ui';
import { Mail } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Waiting } from '../waiting';
import { AnswerButtons } from './answer-buttons';
import { Row, Rows, Section } from './rows';
import { useExpiry } from './use-expiry';

function InvitationRow({ invitation }: { invitation: Invitation }): ReactElement {
  const { invitation_id: id, organization_name: name, inviter_name: inviter } = invitation;
  const role = roleInSentence(invitation.organization_role);

  return (
    <Row
      mark={{ sign: <Mail size={18} /> }}
      title={<Link to={links.group(invitation.organization_id)}>{name}</Link>}
      details={[`${inviter ?? 'An administrator'} invited you as ${role}`, useExpiry(invitation)]}
    >
      <AnswerButtons
        name={name}
        send={(answer) => answerInvitation(id, answer)}
        notices={{
          accept: `You joined ${name} as ${role}.`,
          decline: 'The invitation was declined.',
        }}
      />
    </Row>
  );
}

/** The invitations that wait for the user, if there are any. */
export function OwnInvitations(): ReactNode {
  const query = useQuery(ownInvitationsQuery());

  if (!query.data) return query.error && <Waiting what="Your invitations" query={query} />;
  if (query.data.length === 0) return null;

  return (
    <Section title="Invitations" count={query.data.length} isPassing>
      <Rows>
        {query.data.map((invitation) => (
          <InvitationRow key={invitation.invitation_id} invitation={invitation} />
        ))}
      </Rows>
    </Section>
  );
}
