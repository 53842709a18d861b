import { links, withQuery } from '@tern/shared/domain';
import { Facts, StatusBadge } from '@tern/shared/platform';
import { RouterLink } from '@tern/shared/runtime';
import { Box, Button, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { RowDetail } from '../platform-rows/row-detail';
import { DateCreated, Location, Owner, actionsOf } from './row-parts';
import type { Row } from './rows';

export function PlatformDetail({ row, page }: { row: Row; page: string | null }): ReactElement {
  return (
    <RowDetail
      name={row.platform_name}
      back={{ to: withQuery(links.myPlatforms(), { page }), label: 'All my platforms' }}
    >
      <Box overflowWrap="anywhere">
        <chakra.h2 textStyle="section">{row.platform_name}</chakra.h2>
        <Owner row={row} />
      </Box>
      <Facts
        facts={{
          ID: row.org_platform_id,
          Location: <Location row={row} />,
          'Date Created': <DateCreated row={row} />,
          Status: <StatusBadge status={row.status} />,
        }}
      />
      <Stack gap={2}>
        {actionsOf(row).map(({ label, to, Icon }) => (
          <Button key={label} asChild>
            <RouterLink to={to}>
              <Icon size={16} /> {label}
            </RouterLink>
          </Button>
        ))}
      </Stack>
    </RowDetail>
  );
}
