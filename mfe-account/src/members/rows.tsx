import type { Member } from '@tern/shared/contract';
import { useUser } from '@tern/shared/api';
import { Box, Flex, Stack, Text, chakra } from '@tern/shared/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import { initialsOf } from '../groups/initials';
import { CountBadge } from './badges';
import { KEEPS_FOCUS } from './use-change';

export interface SectionProps {
  title: string;
  count: number;
  /** It goes with its last row, so it cannot keep the keyboard's focus. */
  isPassing?: boolean;
  children: ReactNode;
}

export function Section({ title, count, isPassing, children }: SectionProps): ReactElement {
  const id = useId();

  return (
    <Stack as="section" aria-labelledby={id} gap={3} {...(!isPassing && KEEPS_FOCUS)}>
      <chakra.h2 textStyle="cardTitle">
        <span id={id}>{title}</span> <CountBadge count={count} />
      </chakra.h2>
      {children}
    </Stack>
  );
}

/** A card of rows, or of the line that says why there are none. */
export function Rows({ empty, children }: { empty?: string; children: ReactNode[] }): ReactElement {
  return children.length > 0 ? (
    <chakra.ul layerStyle="card">{children}</chakra.ul>
  ) : (
    <Text layerStyle="card" px={{ base: 4, md: 5 }} py={4} color="muted" textStyle="small">
      {empty}
    </Text>
  );
}

export interface RowProps {
  /** A picture's URL, or what stands in its circle. */
  mark: { picture: string } | { sign: ReactNode };
  title: ReactNode;
  details: (string | false | null | undefined)[];
  children?: ReactNode;
}

export function Row({ mark, title, details, children }: RowProps): ReactElement {
  const circle = { boxSize: 10, flexShrink: 0, borderRadius: 'full', bg: 'tint' } as const;
  const line = details.filter(Boolean).join(' · ');

  return (
    <Flex
      as="li"
      alignItems="center"
      flexWrap="wrap"
      columnGap={3}
      rowGap={2}
      px={{ base: 4, md: 5 }}
      py={3}
      borderTop="divider"
      _first={{ borderTop: 'none' }}
    >
      {'picture' in mark ? (
        <chakra.img src={mark.picture} alt="" loading="lazy" objectFit="cover" {...circle} />
      ) : (
        <Flex
          aria-hidden
          alignItems="center"
          justifyContent="center"
          color="primary"
          fontWeight={700}
          {...circle}
        >
          {mark.sign}
        </Flex>
      )}
      {/* On a phone, what follows moves down before an address is broken. */}
      <Box flex={line ? '1 1 190px' : '1 1 130px'} minW={0} overflowWrap="anywhere">
        <Text fontWeight={700}>{title}</Text>
        <Text textStyle="caption" color="muted">
          {line}
        </Text>
      </Box>
      <Flex alignItems="center" gap={2} ml="auto">
        {children}
      </Flex>
    </Flex>
  );
}

export interface PersonRowProps {
  member: Member;
  note?: string | null;
  children: ReactNode;
}

export function PersonRow({ member, note, children }: PersonRowProps): ReactElement {
  const { name, user, user_id } = member;
  const { email, picture } = user.user_metadata;
  const isOwn = useUser()?.user_id === user_id;

  return (
    <Row
      mark={picture ? { picture } : { sign: initialsOf(name) }}
      title={isOwn ? `${name} (you)` : name}
      details={[email !== name && email, note]}
    >
      {children}
    </Row>
  );
}
