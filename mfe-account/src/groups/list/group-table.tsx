import { platformMarkersQuery } from '@tern/shared/api';
import type { Organization } from '@tern/shared/contract';
import { counted, links } from '@tern/shared/domain';
import { useMediaQuery, useQuery } from '@tern/shared/runtime';
import { Box, Flex, Link, Stack, Text, chakra, type SystemStyleObject } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { JoinControl } from '../../members/join-control';
import { Emblem, VerifiedMark } from '../marks';
import type { Count } from '../use-counts';

const FITS_TABLE = '(min-width: 940px)';

const TABLE: SystemStyleObject = {
  '& :is(th, td)': { px: 5, py: 2, textAlign: 'right', fontVariantNumeric: 'tabular-nums' },
  '& th:first-of-type': { textAlign: 'left' },
  '& thead th': { h: 10, textStyle: 'caption', fontWeight: 700, color: 'muted' },
  '& tbody > tr': { h: '60px', borderTop: 'divider' },
};

function Name({ group, children }: { group: Organization; children?: ReactNode }): ReactElement {
  const { organization_id: id, name } = group;
  const { data: markers } = useQuery({ ...platformMarkersQuery(), refetchOnMount: false });
  const icon = markers?.find((one) => one.organization_id === id)?.marker_icon;

  return (
    <Flex alignItems="center" gap={3} minW={0}>
      <Emblem name={name} icon={icon} sizePx={40} />
      <Stack minW={0} alignItems="start">
        <Link
          to={links.group(id)}
          variant="plain"
          fontWeight={700}
          overflowWrap="anywhere"
          _hover={{ color: 'primary', textDecoration: 'underline' }}
        >
          {name}
        </Link>
        {children}
        {!group.verified && <VerifiedMark group={group} />}
      </Stack>
    </Flex>
  );
}

interface GroupTableProps {
  groups: readonly Organization[];
  counts: readonly Count[];
}

/** A table, or on a narrow screen a list. */
export function GroupTable({ groups, counts }: GroupTableProps): ReactElement {
  if (!useMediaQuery(FITS_TABLE)) {
    const summary = (group: Organization): string[] =>
      counts.flatMap(({ noun, of }) => {
        const count = of(group);

        return count === undefined ? [] : [counted(count, noun)];
      });

    return (
      <chakra.ul aria-label="Groups" layerStyle="card">
        {groups.map((group) => (
          <Stack
            as="li"
            key={group.organization_id}
            gap={2}
            px={4}
            py={3}
            borderTop="divider"
            _first={{ borderTop: 'none' }}
          >
            <Name group={group}>
              <Text textStyle="caption" color="muted">
                {summary(group).join(' · ')}
              </Text>
            </Name>
            <Box pl="52px">
              <JoinControl group={group} isCompact />
            </Box>
          </Stack>
        ))}
      </chakra.ul>
    );
  }

  return (
    <Box layerStyle="card">
      <chakra.table aria-label="Groups" w="full" css={TABLE}>
        <thead>
          <tr>
            {['Group Name', ...counts.map(({ label }) => label), 'Request to Join'].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => (
            <tr key={group.organization_id}>
              <th scope="row">
                <Name group={group} />
              </th>
              {counts.map(({ noun, of }) => (
                <chakra.td key={noun} w="120px">
                  {of(group) ?? '–'}
                </chakra.td>
              ))}
              <chakra.td w="250px">
                <JoinControl group={group} isCompact />
              </chakra.td>
            </tr>
          ))}
        </tbody>
      </chakra.table>
    </Box>
  );
}
