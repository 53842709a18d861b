import { ROLE_LABELS, type GroupRoleName } from '@tern/shared/domain';
import { chakra } from '@tern/shared/ui';
import { Clock, Eye, PencilLine, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';

const ROLE_ICONS = { admin: ShieldCheck, contributor: PencilLine, member: Eye };

const Badge = chakra('span', {
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    flexShrink: 0,
    gap: 1.5,
    px: 2.5,
    py: 1,
    bg: 'well',
    borderRadius: 'full',
    fontSize: '13px',
    fontWeight: 600,
    whiteSpace: 'nowrap',
  },
});

export function RoleBadge({ role }: { role: GroupRoleName }): ReactElement {
  const Icon = ROLE_ICONS[role];

  return (
    <Badge {...(role === 'admin' && { bg: 'tint', color: 'primary' })}>
      <Icon size={14} /> {ROLE_LABELS[role]}
    </Badge>
  );
}

export function PendingBadge(): ReactElement {
  return (
    <Badge bg="suspectTint" color="suspectInk">
      <Clock size={14} /> Pending
    </Badge>
  );
}

export function CountBadge({ count }: { count: number }): ReactElement {
  return (
    <Badge py={0.5} fontFamily="body" verticalAlign="middle">
      {count}
    </Badge>
  );
}
