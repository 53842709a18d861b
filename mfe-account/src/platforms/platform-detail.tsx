import { links, withQuery } from '@tern/shared/domain';
import { RouterLink } from '@tern/shared/runtime';
import { Box, Button, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { RowDetail } from '../platform-rows/row-detail';
import { Owner, actionsOf } from './row-parts';
import { factsOf, type Row } from './rows';

export function PlatformDetail({ row, page }: { row: Row; page: string | null }): ReactElement {
  return (
    <RowDetail
      name={row.platform_name}
      back={{ to: withQuery(links.myPlatforms(), { page }), label: 'All my platforms' }}
      heading={
        <Box overflowWrap="anywhere">
          <chakra.h2 textStyle="section">{row.platform_name}</chakra.h2>
          <Owner row={row} />
        </Box>
      }
      facts={factsOf(row)}
      dateLabel="Date Created"
    >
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
