import type { ParameterConfiguration } from '@tern/shared/contract';
import { HEADLINES, displayUnit, type Unit } from '@tern/shared/domain';
import { BearingLabel } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { findConfiguration } from '@tern/shared/scene';
import { Box, Span, Stack, VisuallyHidden, chakra, type SystemStyleObject } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { formatForecast, type ForecastColumn } from './columns';
import { SkyIcon } from './sky-icon';

const MEASURES = [
  { name: HEADLINES.wind, label: 'Wind', direction: HEADLINES.wind_direction },
  { name: 'wind_speed_of_gust', label: 'Gusts' },
  { name: HEADLINES.wave, label: 'Waves', direction: HEADLINES.wave_direction },
  { name: 'sea_surface_wave_period_at_variance_spectral_density_maximum', label: 'Period' },
  { name: HEADLINES.air, label: 'Air' },
] as const;
type Measure = (typeof MEASURES)[number];

const WAVE_BAR_PX = 28;
/** A bar is full at this height, or at the forecast's highest, so that a ripple looks like one. */
const FULL_BAR_METERS = 2;

const TABLE: SystemStyleObject = {
  borderCollapse: 'separate',
  borderSpacing: 0,
  '& :is(th, td)': { px: 2, py: 2, textAlign: 'center' },
  '& thead th': { minW: '92px', textStyle: 'caption', fontWeight: 700, lineHeight: 1.2 },
  '& tbody tr > *': { borderTop: 'divider' },
  '& tr > :is(th[scope=row], .corner)': {
    position: 'sticky',
    left: 0,
    pl: 4,
    pr: 3,
    bg: 'card',
    borderRight: 'divider',
    textAlign: 'left',
    textStyle: 'label',
    whiteSpace: 'nowrap',
  },
  // The edge fades to show that the table scrolls, so the last column keeps clear of it.
  '& tr > :last-child': { pr: '48px' },
  '& [data-night=true]': { bg: 'paper' },
};

interface LineProps {
  label: string;
  symbol?: string;
  columns: readonly ForecastColumn[];
  /** Null where the forecast has no value. */
  cell: (column: ForecastColumn) => ReactNode;
}

/** A row that the forecast office leaves empty is left out. */
function Line({ label, symbol, columns, cell }: LineProps): ReactElement | null {
  const cells = columns.map((column) => ({ column, content: cell(column) }));
  if (cells.every(({ content }) => content === null)) return null;

  return (
    <tr>
      <th scope="row">
        {label}{' '}
        <Span textStyle="fine" color="muted" fontWeight={500}>
          {symbol}
        </Span>
      </th>
      {cells.map(({ column, content }) => (
        <td key={column.start} data-night={column.isNight}>
          {content ?? '–'}
        </td>
      ))}
    </tr>
  );
}

function MeasureLine({
  measure,
  unit,
  columns,
}: {
  measure: Measure;
  unit: Unit;
  columns: readonly ForecastColumn[];
}): ReactElement {
  const isWave = measure.name === HEADLINES.wave;
  const fullBar = Math.max(FULL_BAR_METERS, ...columns.map((one) => one[HEADLINES.wave] ?? 0));

  const cell = (column: ForecastColumn): ReactNode => {
    const value = column[measure.name];
    const degrees = 'direction' in measure ? column[measure.direction] : null;
    if (value === null) return null;

    return (
      <Stack alignItems="center">
        {isWave && (
          <Box h={`${WAVE_BAR_PX}px`} w={10} mb={1} alignContent="end">
            <Box
              bg="primary"
              borderTopRadius="3px"
              style={{ height: 1 + (value / fullBar) * (WAVE_BAR_PX - 1) }}
            />
          </Box>
        )}
        <Span textStyle="readingSmall">{formatForecast(value, unit, isWave)}</Span>
        {degrees !== null && <BearingLabel degrees={degrees} sense="from" />}
      </Stack>
    );
  };

  return <Line label={measure.label} symbol={unit.symbol} columns={columns} cell={cell} />;
}

function sky({ summary, isNight }: ForecastColumn): ReactNode {
  return (
    summary && (
      <Stack alignItems="center" gap={1} textStyle="fine" color="muted" lineHeight={1.2}>
        <SkyIcon summary={summary} isNight={isNight} />
        {summary}
      </Stack>
    )
  );
}

export function ForecastTable({
  columns,
  configurations,
}: {
  columns: readonly ForecastColumn[];
  configurations: readonly ParameterConfiguration[];
}): ReactElement {
  const preferences = usePreferences();

  return (
    <Box
      role="group"
      aria-label="Forecast, earliest first"
      tabIndex={0}
      position="relative"
      overflowX="auto"
      outlineOffset="-2px"
      borderY="divider"
      maskImage="linear-gradient(to left, transparent, black 48px)"
    >
      <chakra.table w="full" textStyle="small" fontVariantNumeric="tabular-nums" css={TABLE}>
        <thead>
          <tr>
            <td className="corner">
              <VisuallyHidden>When</VisuallyHidden>
            </td>
            {columns.map(({ start, heading, isNight }) => (
              <th key={start} scope="col" data-night={isNight}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Line label="Sky" columns={columns} cell={sky} />
          {MEASURES.map((measure) => {
            const configuration = findConfiguration(configurations, measure.name);

            return (
              configuration && (
                <MeasureLine
                  key={measure.name}
                  measure={measure}
                  unit={displayUnit(configuration, preferences)}
                  columns={columns}
                />
              )
            );
          })}
          <Line
            label="Precip."
            symbol="%"
            columns={columns}
            cell={({ precipitation_probability: chance }) => chance && Math.round(chance)}
          />
        </tbody>
      </chakra.table>
    </Box>
  );
}
