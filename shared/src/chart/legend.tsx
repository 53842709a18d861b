import { fromCanonical } from '@tern/shared/domain';
import { StatusIcon } from '@tern/shared/platform';
import { Box, FIXED_COLORS, Flex, Span } from '@tern/shared/ui';
import { Triangle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { marksAmong, type MarkName } from './figure/marks';
import { clamp, fullLabel, type ChartSeries } from './figure/model';
import type { Panel } from './figure/panels';
import { HATCH } from './figure/traces';

const ICONS: Record<MarkName, ReactElement> = {
  below: <Triangle size={12} style={{ rotate: '180deg' }} />,
  above: <Triangle size={12} />,
  suspect: <StatusIcon status="unavailable" color={FIXED_COLORS.suspect} />,
  fail: <StatusIcon status="inactive" color={FIXED_COLORS.fail} />,
};

function Entry({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Flex as="li" alignItems="center" gap={1.5} minW={0} overflowWrap="anywhere">
      {icon}
      {children}
    </Flex>
  );
}

export function SeriesSwatch({ color }: { color: string }): ReactElement {
  return <Span flexShrink={0} w={2.5} h={1} borderRadius="full" style={{ background: color }} />;
}

const LIST = { as: 'ul', columnGap: 3, flexWrap: 'wrap', textStyle: 'caption' } as const;

/** Explains the symbols that are on the chart, and no others. */
export function Legend({ panels }: { panels: readonly Panel[] }): ReactElement | null {
  const marks = marksAmong(panels.flatMap(({ series }) => series.flatMap(({ points }) => points)));
  const hasOffScale = panels.some(({ series, axis: { range } }) =>
    series.some(({ points, unit }) =>
      points.some(
        ({ value }) => clamp(fromCanonical(value, unit), range) !== fromCanonical(value, unit),
      ),
    ),
  );
  const hasHoles = panels.some(({ holes }) => holes.length > 0);
  const hatch = `repeating-linear-gradient(135deg, ${HATCH.stroke} 0 1px, ${HATCH.ground} 1px 4px)`;

  if (marks.length === 0 && !hasHoles) return null;
  return (
    <Flex {...LIST} aria-label="Legend">
      {marks.map(({ name, label }) => (
        <Entry key={name} icon={ICONS[name]}>
          {label}
          {name === 'fail' && hasOffScale && ' (at the edge when off the scale)'}
        </Entry>
      ))}
      {hasHoles && <Entry icon={<Box boxSize={3.5} border="control" bg={hatch} />}>No data</Entry>}
    </Flex>
  );
}

/** Names the series that have no label at the end of their line. */
export function SeriesKey({ series }: { series: readonly ChartSeries[] }): ReactElement | null {
  if (series.length === 0) return null;

  return (
    <Flex {...LIST} aria-label="Series" mt={2}>
      {series.map((one) => (
        <Entry key={one.parameterId} icon={<SeriesSwatch color={one.color} />}>
          {fullLabel(one)}
          {one.points.length === 0 && ': No data available'}
        </Entry>
      ))}
    </Flex>
  );
}
