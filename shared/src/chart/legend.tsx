import { formatDepth, fromCanonical } from '@tern/shared/domain';
import { StatusIcon } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { Box, FIXED_COLORS, Flex, Span } from '@tern/shared/ui';
import { Triangle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { DOT_RAMP, depthExtent, showsDepth } from './figure/depth-color';
import { marksAmong, type MarkName } from './figure/marks';
import { clamp, fullLabel, type ChartSeries } from './figure/model';
import type { Panel } from './figure/panels';
import { HATCH, USUAL_FILL } from './figure/traces';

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

function keySwatch({ color, companion }: ChartSeries): ReactElement {
  if (companion !== 'forecast') return <SeriesSwatch color={color} />;

  return <Span flexShrink={0} w={4} style={{ borderTop: `2px dashed ${color}` }} />;
}

const LIST = { as: 'ul', columnGap: 3, flexWrap: 'wrap', textStyle: 'caption' } as const;

export const HATCH_CSS = `repeating-linear-gradient(135deg, ${HATCH.stroke} 0 1px, ${HATCH.ground} 1px 5px)`;

function DepthKey({ series }: { series: ChartSeries }): ReactElement {
  const { system } = usePreferences();
  const [shallowest, deepest] = depthExtent(series).map((depth) => formatDepth(depth, system));

  return (
    <Entry icon={shallowest}>
      <Box w={12} h={2} borderRadius="full" bg={`linear-gradient(90deg, ${DOT_RAMP.join()})`} />
      {deepest} deep
    </Entry>
  );
}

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
  const hasUsual = panels.some(({ series }) => series.some(({ usual }) => usual?.length));
  const profiles = panels.flatMap(({ series }) => series.filter((one) => showsDepth(one, series)));

  if (marks.length + profiles.length === 0 && !hasHoles && !hasUsual) return null;
  return (
    <Flex {...LIST} aria-label="Legend" ml="auto">
      {profiles[0] && <DepthKey series={profiles[0]} />}
      {hasUsual && <Entry icon={<Box boxSize={3.5} bg={USUAL_FILL} />}>Usual range</Entry>}
      {marks.map(({ name, label }) => (
        <Entry key={name} icon={ICONS[name]}>
          {label}
          {name === 'fail' && hasOffScale && ' (off the scale)'}
        </Entry>
      ))}
      {hasHoles && (
        <Entry icon={<Box boxSize={3.5} border="control" bg={HATCH_CSS} />}>No data</Entry>
      )}
    </Flex>
  );
}

/** Names the series that have no label at the end of their line. */
export function SeriesKey({ series }: { series: readonly ChartSeries[] }): ReactElement | null {
  if (series.length === 0) return null;

  return (
    <Flex {...LIST} aria-label="Series" mt={2}>
      {series.map((one, index) => (
        <Entry key={index} icon={keySwatch(one)}>
          {one.year ?? fullLabel(one)}
          {one.points.length === 0 && ': No data available'}
        </Entry>
      ))}
    </Flex>
  );
}
