import { omicsSitesQuery } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import { formatMoment, momentIn } from '@tern/shared/domain';
import { usePreferences, useQuery, useSwitch } from '@tern/shared/runtime';
import { Flex, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { PopupNote } from '../popups/popup-note';
import { useMapState } from '../view/use-map-state';
import type { OmicsFilter } from './filter';
import { Shares } from './shares';
import { useOmicsFilter, useOmicsSites } from './use-omics';

type Subject = Pick<OmicsFilter, 'kind' | 'name'>;

const ALL_ORGANISMS: Subject = { kind: 'organism', name: null };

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
