import { formatMoment } from '@tern/shared/domain';
import { FlagBadge } from '@tern/shared/platform';
import { usePreferences, useSwitch } from '@tern/shared/runtime';
import { Box, Button, ErrorState, Flex, Stack, Text, chakra } from '@tern/shared/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { measured, type ChartModel } from '../figure/model';
import type { PeriodState } from '../period/use-period';
import { useSummaries } from '../use-summaries';
import { depthColumn } from './csv';
import { CsvButtons } from './csv-buttons';
import { cellText, columnHeading, toRows } from './rows';
import { SummaryRows, explainSummary } from './summary-rows';

const ROWS_AT_ONCE = 100;

const TABLE = {
  '& th, & td': { px: { base: 2, md: 3 }, py: 1.5, borderBottom: 'divider', textAlign: 'right' },
  '& th:first-of-type': { textAlign: 'left', minW: '112px' },
  '& tbody th': { fontWeight: 500, whiteSpace: { md: 'nowrap' } },
  '& td': { whiteSpace: 'nowrap' },
  '& td > *': { mr: 2 },
  '& thead th': { position: 'sticky', top: 0, bg: 'card', fontWeight: 700 },
  '& [data-summary] :is(th, td)': { bg: 'tint', fontWeight: 700 },
};

export interface ChartTableProps {
  model: ChartModel;
  title: string;
  state: PeriodState;
  heightPx: number;
}

export function ChartTable({ model, title, state, heightPx }: ChartTableProps): ReactElement {
  const { series, timeZone } = model;
  const { system } = usePreferences();
  const offersData = useSwitch('downloadData');
  const { summaries, error, retry } = useSummaries(measured(series), state);
  const rows = useMemo(() => toRows(series), [series]);
  const [shown, setShown] = useState(ROWS_AT_ONCE);

  const hasDepth = series.some(({ isProfile }) => isProfile);
  const [depthHeading, depthText] = depthColumn(system);

  return (
    <Stack gap={2} py={2}>
      <Flex alignItems="center" gap={2} flexWrap="wrap">
        <Text flex="1 1 260px" textStyle="caption" color="muted">
          {summaries && explainSummary(series, summaries)}
        </Text>
        {offersData && (
          <CsvButtons model={model} title={title} view={state} summaries={summaries} />
        )}
      </Flex>
      {error && (
        <ErrorState py={3} title="The figures could not be loaded" error={error} onRetry={retry} />
      )}

      <Box
        role="region"
        aria-label={`${title}, as a table`}
        tabIndex={0}
        layerStyle="tile"
        position="relative"
        overflow="auto"
        style={{ maxHeight: Math.max(heightPx - 64, 340) }}
      >
        <chakra.table w="full" textStyle="small" fontVariantNumeric="tabular-nums" css={TABLE}>
          <thead>
            <tr>
              <th scope="col">Time</th>
              {hasDepth && <th scope="col">{depthHeading}</th>}
              {series.map((one, index) => (
                <th key={index} scope="col">
                  {columnHeading(one)}
                </th>
              ))}
            </tr>
          </thead>
          {!error && (
            <SummaryRows series={series} summaries={summaries} headingSpan={hasDepth ? 2 : 1} />
          )}
          <tbody>
            {rows.slice(0, shown).map((row, at) => (
              <tr key={at}>
                <th scope="row">{formatMoment(row, timeZone)}</th>
                {hasDepth && <td>{depthText(row)}</td>}
                {series.map(({ unit }, index) => {
                  const point = row.points[index];

                  return (
                    <td key={index}>
                      {point && <FlagBadge flag={point.flag} />}
                      {point && cellText(point, unit)}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </chakra.table>

        {rows.length > shown && (
          <Button variant="ghost" color="primary" m={1} onClick={() => setShown(shown * 3)}>
            Show more ({(rows.length - shown).toLocaleString('en-US')} left)
          </Button>
        )}
      </Box>
    </Stack>
  );
}
