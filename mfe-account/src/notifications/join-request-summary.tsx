import type { JoinRequest } from '@tern/shared/contract';
import { formatTime, links } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Link, Text } from '@tern/shared/ui';
import { UserRoundPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Summary } from './summary';

export function JoinRequestSummary({
  request,
  onOpen,
}: {
  request: JoinRequest;
  onOpen: () => void;
}): ReactElement {
  const { timeZone } = usePreferences();

  return (
    <Summary mark={{ icon: UserRoundPlus, color: 'primary', bg: 'tint' }} title="Request to join">
      <Text>
        {request.requester_name} asked to join{' '}
        <Link to={links.groupSettings(request.organization_id, 'members')} onClick={onOpen}>
          {request.organization_name}
        </Link>
        .
      </Text>
      <Text textStyle="caption" color="muted">
        {formatTime(Date.parse(request.created_at) / 1000, timeZone, 'dated')}
      </Text>
    </Summary>
  );
}
