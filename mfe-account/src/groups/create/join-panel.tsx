import { organizationsQuery } from '@tern/shared/api';
import { SearchField } from '@tern/shared/page';
import { useQuery } from '@tern/shared/runtime';
import { Box, Flex, Text } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { Card } from '../../card';
import { JoinControl } from '../../members/join-control';
import { Waiting } from '../../waiting';
import { arrangeGroups } from '../arrange';
import { VerifiedMark } from '../marks';

const MOST_SHOWN = 5;

/** Its names are no links, as following one would lose the form beside it. */
export function JoinPanel(): ReactElement {
  const [search, setSearch] = useState('');
  const groups = useQuery(organizationsQuery());
  const found = arrangeGroups(groups.data ?? [], search, 'name_asc');

  return (
    <Card title="Join an Existing Group" note="Your organization may be here already.">
      <SearchField label="Search groups" value={search} onSearch={setSearch} />
      {!groups.data && <Waiting what="The groups" query={groups} isBare />}
      <ul>
        {found.slice(0, MOST_SHOWN).map((group) => (
          <Flex
            as="li"
            key={group.organization_id}
            alignItems="center"
            flexWrap="wrap"
            gap={2}
            py={2.5}
            borderTop="divider"
          >
            <Box flex="1 1 110px" minW={0} overflowWrap="anywhere">
              <Text textStyle="label">{group.name}</Text>
              {!group.verified && <VerifiedMark group={group} />}
            </Box>
            <JoinControl group={group} isCompact />
          </Flex>
        ))}
      </ul>
      <Text role="status" textStyle="caption" color="muted" mt={-4}>
        {groups.data?.length === 0
          ? 'There are no groups yet.'
          : groups.data && found.length === 0 && 'No group has such a name.'}
        {found.length > MOST_SHOWN && `Search to find the other ${found.length - MOST_SHOWN}.`}
      </Text>
    </Card>
  );
}
