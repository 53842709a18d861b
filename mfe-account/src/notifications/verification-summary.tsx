import type { GroupVerification } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { Link, Text } from '@tern/shared/ui';
import { BadgeCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Summary } from './summary';

export function VerificationSummary({
  group,
  onOpen,
}: {
  group: GroupVerification;
  onOpen: () => void;
}): ReactElement {
  return (
    <Summary mark={{ icon: BadgeCheck, color: 'primary', bg: 'tint' }} title="Verification request">
      <Text>
        <Link to={links.admin('verifications')} onClick={onOpen}>
          {group.name}
        </Link>{' '}
        asks to be verified.
      </Text>
    </Summary>
  );
}
