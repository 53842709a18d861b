import { omicsSitesQuery } from '@tern/shared/api';
import type { PlatformMarker, Sample } from '@tern/shared/contract';
import {
  FLAG,
  findingsOf,
  formatMoment,
  formatPercent,
  momentIn,
  slicesOf,
} from '@tern/shared/domain';
import { Swatch } from '@tern/shared/platform';
import { usePreferences, useQuery, useSwitch } from '@tern/shared/runtime';
import { Flex, Span, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { DONUT_SIZE, donutArcs } from '../markers/donut-arcs';
import { PopupNote } from '../popups/popup-note';
import { useMapState } from '../view/use-map-state';
import type { OmicsFilter } from './filter';
import { ringOf } from './pin-sample';
import { useOmicsFilter, useOmicsSites } from './use-omics';

type Subject = Pick<OmicsFilter, 'kind' | 'name'>;

const ALL_ORGANISMS: Subject = { kind: 'organism', name: null };

function Shares({ sample, kind, name }: Subject & { sample: Sample }): ReactElement {
  const findings = findingsOf(sample.results, kind);
  const slices = slicesOf(findings, name);

  if (slices.length === 0) return <PopupNote>No {kind}s were detected</PopupNote>;

  return (
    <Flex alignItems="center" gap={3}>
      <chakra.svg
        role="img"
        aria-label={`Shares of ${kind}s`}
        viewBox={`0 0 ${DONUT_SIZE} ${DONUT_SIZE}`}
        boxSize="68px"
        flexShrink={0}
      >
        {donutArcs(ringOf(slices)).map(({ d, fill }) => (
          <path key={fill} d={d} fill={fill} stroke="#FFF" strokeWidth={0.15} />
        ))}
      </chakra.svg>
      <Stack as="ul" flex={1} minW={0} textStyle="fine">
        {slices.map((slice) => {
          const found = findings.find((one) => one.name === slice.name);

          return (
            <Flex
              as="li"
              key={slice.name}
              alignItems="center"
              gap={1.5}
              fontWeight={slice.name === name ? 700 : undefined}
            >
              <Swatch color={slice.color} />
              <Span flex={1} truncate>
                {slice.label}
              </Span>
              <Span fontWeight={700} fontVariantNumeric="tabular-nums" whiteSpace="nowrap">
                {(kind === 'toxin' && found?.amount) || formatPercent(slice.percent)}
                {found?.result.qartod === FLAG.suspect && ' (unconfirmed)'}
              </Span>
            </Flex>
          );
        })}
      </Stack>
    </Flex>
  );
}

/** A sampling location's newest sample: within the layer's filter while that is on. */
export function SamplePopupBody({ platform }: { platform: PlatformMarker }): ReactElement {
  const { obs_dataset_id: id, latitude, longitude, last_updated } = platform;
  const { timeZone } = usePreferences();
  const hasOmics = useSwitch('omics');
  const isLayerOn = useMapState().overlay === 'omics';
  const { filter } = useOmicsFilter();

  const layer = useOmicsSites(isLayerOn);
  const own = useQuery({
    ...omicsSitesQuery({ kind: 'organism', obsDatasetId: id }),
    enabled: hasOmics && !isLayerOn,
  });
  const { data, error } = isLayerOn ? layer : own;
  const sample = data?.sites.find((site) => site.obs_dataset_id === id)?.sample;
  const { kind, name } = isLayerOn ? filter : ALL_ORGANISMS;

  const absence = isLayerOn ? `No ${kind} results in these dates` : 'No organism results';
  const waiting = error ? 'The sample could not be loaded' : 'Loading...';
  const newest = sample ?? (last_updated !== null && momentIn(platform, last_updated));
  const facts = {
    Latitude: latitude.toFixed(5),
    Longitude: longitude.toFixed(5),
    'Most recent sample': newest ? formatMoment(newest, timeZone, 'date') : 'None yet',
  };

  return (
    <Stack gap={2}>
      {sample && <Shares sample={sample} kind={kind} name={name} />}
      {!sample && hasOmics && <PopupNote>{data ? absence : waiting}</PopupNote>}

      <Stack as="dl" gap={0.5} textStyle="fine">
        {Object.entries(facts).map(([label, text]) => (
          <Flex key={label} justifyContent="space-between">
            <chakra.dt color="muted">{label}</chakra.dt>
            <chakra.dd fontWeight={600}>{text}</chakra.dd>
          </Flex>
        ))}
      </Stack>
    </Stack>
  );
}
