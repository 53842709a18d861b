import type { Organization } from '@tern/shared/contract';
import { apiUrl } from '@tern/shared/runtime';
import { Flex, Span, chakra } from '@tern/shared/ui';
import { BadgeCheck, CircleDashed } from 'lucide-react';
import type { ReactElement } from 'react';
import { initialsOf } from './initials';

interface EmblemProps {
  name: string;
  /** The file of its marker icon. */
  icon?: string | null;
  sizePx: number;
}

/** Its marker icon, or else its initials. */
export function Emblem({ name, icon, sizePx }: EmblemProps): ReactElement {
  return (
    <Flex
      aria-hidden
      alignItems="center"
      justifyContent="center"
      flexShrink={0}
      bg="tint"
      color="primary"
      border="divider"
      borderRadius="full"
      overflow="hidden"
      fontWeight={700}
      style={{ width: sizePx, height: sizePx, fontSize: Math.round(sizePx * 0.36) }}
    >
      {icon ? (
        <chakra.img src={apiUrl(`v1/marker-icons/${icon}`)} alt="" boxSize="full" />
      ) : (
        initialsOf(name)
      )}
    </Flex>
  );
}

export function VerifiedMark({ group }: { group: Organization }): ReactElement {
  const Icon = group.verified ? BadgeCheck : CircleDashed;

  return (
    <Span
      display="inline-flex"
      alignItems="center"
      gap={1}
      textStyle="caption"
      fontWeight={600}
      whiteSpace="nowrap"
      color={group.verified ? 'pass' : 'suspectInk'}
    >
      <Icon size={15} /> {group.verified ? 'Verified' : 'Not verified'}
    </Span>
  );
}
