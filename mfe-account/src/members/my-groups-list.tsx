import type { Organization } from '@tern/shared/contract';
import { links, type GroupRoleName } from '@tern/shared/domain';
import { RouterLink, useIsMobile } from '@tern/shared/runtime';
import {
  Box,
  Button,
  Flex,
  Link,
  Stack,
  VisuallyHidden,
  chakra,
  type SystemStyleObject,
} from '@tern/shared/ui';
import { Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import { PendingBadge, RoleBadge } from './badges';
import { LeaveButton } from './leave-button';
import { RequestButtons } from './request-buttons';
import { Rows } from './rows';

export interface MyGroup {
  group: Organization;
  /** Null while the request is pending. */
  role: GroupRoleName | null;
}

const TABLE: SystemStyleObject = {
  '& :is(th, td)': { px: 5, py: 1, textAlign: 'left' },
  '& thead th': { h: 10, textStyle: 'caption', fontWeight: 700, color: 'muted' },
  '& tbody > tr': { h: '56px', borderTop: 'divider' },
};

function Name({ group }: MyGroup): ReactElement {
  return (
    <Link
      to={links.group(group.organization_id)}
      variant="plain"
      fontWeight={700}
      overflowWrap="anywhere"
      _hover={{ color: 'primary', textDecoration: 'underline' }}
    >
      {group.name}
    </Link>
  );
}

function Standing({ role }: MyGroup): ReactElement {
  return role ? <RoleBadge role={role} /> : <PendingBadge />;
}

function Actions({ group, role }: MyGroup): ReactElement {
  return (
    <Flex justifyContent="flex-end" gap={1}>
      {role === 'admin' && (
        <Button asChild variant="ghost" shape="icon" color="primary" title="Settings">
          <RouterLink
            to={links.groupSettings(group.organization_id)}
            aria-label={`Settings of ${group.name}`}
          >
            <Settings size={18} />
          </RouterLink>
        </Button>
      )}
      {role ? <LeaveButton group={group} isCompact /> : <RequestButtons group={group} isCompact />}
    </Flex>
  );
}

/** A table, or on a phone a list. */
export function MyGroupsList({ rows }: { rows: readonly MyGroup[] }): ReactElement {
  if (useIsMobile()) {
    return (
      <Rows>
        {rows.map((row) => (
          <Flex
            as="li"
            key={row.group.organization_id}
            alignItems="center"
            py={3}
            pl={4}
            pr={2}
            borderTop="divider"
            _first={{ borderTop: 'none' }}
          >
            <Stack flex={1} minW={0} gap={1.5} alignItems="start">
              <Name {...row} />
              <Standing {...row} />
            </Stack>
            <Actions {...row} />
          </Flex>
        ))}
      </Rows>
    );
  }

  return (
    <Box layerStyle="card" position="relative">
      <chakra.table aria-label="My Groups" w="full" css={TABLE}>
        <thead>
          <tr>
            <th scope="col">Group Name</th>
            <th scope="col">My Role</th>
            <th scope="col">
              <VisuallyHidden>Actions</VisuallyHidden>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.group.organization_id}>
              <th scope="row">
                <Name {...row} />
              </th>
              <td>
                <Standing {...row} />
              </td>
              <td>
                <Actions {...row} />
              </td>
            </tr>
          ))}
        </tbody>
      </chakra.table>
    </Box>
  );
}
