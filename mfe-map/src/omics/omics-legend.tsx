import { findingsOf, slicesOf } from '@tern/shared/domain';
import { Swatch } from '@tern/shared/platform';
import { Flex, Stack, Text, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { UNLISTED_COLOR, ringOf } from './pin-sample';
import { useOmicsFilter, useOmicsSites } from './use-omics';

/** Names the colours that are on the map. */
export function OmicsLegend(frame: HTMLChakraProps<'div'>): ReactElement | null {
  const { kind, name } = useOmicsFilter().filter;
  const { sites = [], program } = useOmicsSites().data ?? {};
  if (sites.length === 0) return null;

  const donuts = sites.map(({ sample }) => slicesOf(findingsOf(sample.results, kind), name));
  const slices = donuts
    .flat()
    .sort(
      (a, b) =>
        Number(a.name === 'other') - Number(b.name === 'other') || a.label.localeCompare(b.label),
    );
  const labels = new Map(slices.map(({ color, label }) => [color, label]));

  if (donuts.flatMap(ringOf).some(({ color }) => color === UNLISTED_COLOR)) {
    labels.set(UNLISTED_COLOR, kind === 'toxin' ? 'None detected' : 'Not identified');
  }
  const hasOthers = sites.some((site) => site.organization_id !== program?.organization_id);

  return (
    <Stack gap={1} textStyle="caption" {...frame}>
      <Text fontWeight={700}>
        {kind === 'toxin' ? 'Share of the toxins measured' : 'Relative abundance'}
      </Text>
      <Flex
        as="ul"
        aria-label="’Omics legend"
        flexWrap="wrap"
        textStyle="fine"
        columnGap={3}
        rowGap={0.5}
      >
        {[...labels].map(([color, label]) => (
          <Flex as="li" key={color} alignItems="center" gap={1}>
            <Swatch color={color} /> {label}
          </Flex>
        ))}
      </Flex>
      {program && (
        <Text textStyle="fine" color="muted" overflowWrap="anywhere">
          Sampled by {program.name}
          {hasOthers && ' and others'}
        </Text>
      )}
    </Stack>
  );
}
