import type { Sample } from '@tern/shared/contract';
import { OMICS_NAMES, type OmicsKind } from '@tern/shared/domain';
import { useAddressState } from '@tern/shared/page';
import { usePreferences } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Box, Flex, Grid, Segmented, Stack, Text, chakra } from '@tern/shared/ui';
import { useMemo, type ReactElement } from 'react';
import { BarChart } from './bar-chart';
import { BarLegend } from './bar-legend';
import { toBars } from './bars';
import { SampleCard } from './sample-card';
import { SamplesTable } from './samples-table';
import { WINDOW_SIZE, clampStart, indexWithin, lastStart, startHolding } from './window';
import { WindowSlider } from './window-slider';

export interface ExplorerProps {
  platform: Platform;
  samples: Sample[];
  /** Those that the brand shows and the site has. At least one. */
  kinds: [OmicsKind, ...OmicsKind[]];
}

const KIND_LABELS = { organism: 'Organisms', toxin: 'Toxins' } as const;
const NOTES = {
  organism: 'Percent of the organisms in each sample',
  toxin: 'Percent of the toxins measured in each sample, by mass',
} as const;
const VIEWS = [
  { value: 'chart', label: 'Chart' },
  { value: 'table', label: 'Table' },
] as const;

/** The bars and the selected sample. The address holds `kind`, `sample`, `from`, `highlight` and `view`. */
export function Explorer({ platform, samples, kinds }: ExplorerProps): ReactElement | null {
  const [query, change] = useAddressState();
  const preferences = usePreferences();
  const kind = kinds.find((one) => one === query.get('kind')) ?? kinds[0];
  const chosen = OMICS_NAMES[kind].find((name) => name === query.get('highlight')) ?? null;
  const view = query.get('view') === 'table' ? 'table' : 'chart';

  const bars = useMemo(
    () => toBars(samples, { kind, chosen }, preferences),
    [samples, kind, chosen, preferences],
  );
  const named = bars.findIndex(({ key }) => key === query.get('sample'));
  const index = named < 0 ? bars.length - 1 : named;
  const selected = bars[index];

  if (!selected) return null;

  // The window always holds the selected sample: whichever is moved brings the other along.
  const first = bars.findIndex(({ key }) => key === query.get('from'));
  const start = clampStart(
    startHolding(first < 0 ? lastStart(bars.length) : first, index),
    bars.length,
  );
  const show = (from: number, at: number): void =>
    change({
      sample: bars[at]?.key ?? null,
      from: from < lastStart(bars.length) ? (bars[from]?.key ?? null) : null,
    });
  const select = (at: number): void => show(startHolding(start, at), at);

  return (
    <Grid
      gap={4}
      alignItems="start"
      gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' }}
    >
      <Stack as="section" aria-label="Relative abundance" layerStyle="card" gap={4} p={4} minW={0}>
        <Flex alignItems="center" gap={2} flexWrap="wrap">
          <Box flex="1 1 260px">
            <chakra.h2 textStyle="section">Relative abundance</chakra.h2>
            <Text textStyle="caption" color="muted">
              {view === 'table' && kind === 'toxin' ? 'Concentration in each sample' : NOTES[kind]}
            </Text>
          </Box>
          {kinds.length > 1 && (
            <Segmented
              label="Organisms or toxins"
              options={kinds.map((value) => ({ value, label: KIND_LABELS[value] }))}
              value={kind}
              onChange={(next) =>
                change({ kind: next === kinds[0] ? null : next, highlight: null })
              }
            />
          )}
          <Segmented
            label="View"
            options={VIEWS}
            value={view}
            onChange={(next) => change({ view: next === 'table' ? next : null })}
          />
        </Flex>

        {view === 'chart' ? (
          <BarChart bars={bars} start={start} selected={index} chosen={chosen} onSelect={select} />
        ) : (
          <SamplesTable
            bars={bars.slice(start, start + WINDOW_SIZE)}
            kind={kind}
            selected={selected}
            onSelect={({ key }) => change({ sample: key })}
          />
        )}
        {bars.length > WINDOW_SIZE && (
          <WindowSlider
            bars={bars}
            start={start}
            onSlide={(to) => show(to, indexWithin(to, index))}
          />
        )}
        {view === 'chart' && (
          <BarLegend bars={bars} chosen={chosen} onChoose={(highlight) => change({ highlight })} />
        )}
      </Stack>

      <SampleCard platform={platform} bar={selected} kind={kind} />
    </Grid>
  );
}
