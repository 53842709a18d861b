import { Box, Flex, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { CardGrid, PlatformCard } from './platform-card';
import { Headline, type RowsProps } from './row-parts';
import { COLUMNS } from './rows';

/** The table's rows as cards, for a screen too narrow for its columns. */
export function NarrowTable({ rows, comparison }: RowsProps): ReactElement {
  return (
    <CardGrid>
      {rows.map((row) => (
        <PlatformCard key={row.marker.obs_dataset_id} row={row} comparison={comparison}>
          <Flex as="dl" justifyContent="space-between" gap={2} flexWrap="wrap">
            {COLUMNS.map((column) => (
              <Box key={column.key} flex="1 1 0" minW="min-content">
                <chakra.dt textStyle="fine" color="muted">
                  {column.label}
                </chakra.dt>
                <dd>
                  <Headline row={row} column={column} />
                </dd>
              </Box>
            ))}
          </Flex>
        </PlatformCard>
      ))}
    </CardGrid>
  );
}
