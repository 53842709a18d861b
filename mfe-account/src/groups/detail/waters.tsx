import { platformMarkersQuery } from '@tern/shared/api';
import { counted, waterName } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import { Flex, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { GroupProps } from '../group-of-address';

/** Where its platforms stand, with the busiest water first. */
export function Waters({ group }: GroupProps): ReactElement | null {
  const { data = [] } = useQuery({ ...platformMarkersQuery(), refetchOnMount: false });
  const counts = new Map<string, number>();

  for (const { organization_id, body_of_water } of data) {
    const name = waterName(body_of_water);

    if (organization_id === group.organization_id) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  if (counts.size === 0) return null;

  const waters = [...counts].sort(([, a], [, b]) => b - a);

  return (
    <ul aria-label="Waters">
      {waters.map(([name, count]) => (
        <Flex
          as="li"
          key={name}
          justifyContent="space-between"
          gap={3}
          py={2}
          borderTop="divider"
          textStyle="small"
          _last={{ pb: 0 }}
        >
          <Span fontWeight={600}>{name}</Span>
          <Span color="muted">{counted(count, 'platform')}</Span>
        </Flex>
      ))}
    </ul>
  );
}
