import type { Pin } from '@tern/shared/scene';
import { ErrorState, Loading, Notice, Stack, Text, chakra } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import { useMemo, type ReactElement } from 'react';
import type { PinsResult } from '../markers/use-pins';
import { PanelBody } from '../screen/panel';
import { Conditions } from './conditions';
import { byDistance } from './distance';
import { PlaceField } from './place-field';
import { PlatformList } from './platform-list';
import { useFraming } from './use-framing';
import type { Origin, OriginState } from './use-origin';

export interface NearMeBodyProps {
  map: OlMap;
  isShown: boolean;
  place: OriginState;
  /** Readings come from all platforms, whatever the filters. */
  all: Pick<PinsResult, 'pins' | 'error' | 'retry'>;
  shown: readonly Pin[];
  onSelect: (pin: Pin) => void;
}

function Results({
  map,
  isShown,
  from,
  all,
  shown,
  onSelect,
}: Omit<NearMeBodyProps, 'place'> & { from: Origin }): ReactElement {
  const { pins, error, retry } = all;
  const nearestFirst = useMemo(
    () => byDistance(pins?.map((pin) => pin.platform) ?? [], from),
    [pins, from],
  );

  useFraming(map, pins && from, nearestFirst, isShown);

  if (error)
    return <ErrorState title="The platforms could not be loaded" error={error} onRetry={retry} />;
  if (!pins) return <Loading />;

  const shownIds = new Set(shown.map((pin) => pin.platform.obs_dataset_id));
  const choose = (obsDatasetId: number): void => {
    const pin = pins.find(({ platform }) => platform.obs_dataset_id === obsDatasetId);

    if (pin) onSelect(pin);
  };

  return (
    <>
      <Conditions from={from} nearestFirst={nearestFirst} onChoose={choose} />
      <chakra.h3 mt={3} textStyle="eyebrow">
        Platforms on the map ({shown.length})
      </chakra.h3>
      <PlatformList
        nearestFirst={nearestFirst.filter(({ platform }) => shownIds.has(platform.obs_dataset_id))}
        onChoose={choose}
      />
    </>
  );
}

export function NearMeBody({ place, ...rest }: NearMeBodyProps): ReactElement {
  const { origin, isLocating, problem } = place;

  return (
    <>
      <Stack gap={2} px={4} pb={3} borderBottom="divider">
        <PlaceField near={origin} onChoose={place.choose} onLocate={place.locate} />
        <Stack role="status" gap={2}>
          {problem && <Notice>{problem}</Notice>}
          <Text textStyle="small" color="muted">
            {isLocating || !origin ? (
              'Finding your location...'
            ) : (
              <>
                Distances are from{' '}
                <chakra.b color="ink" fontWeight={700}>
                  {origin.label}
                </chakra.b>
                .
              </>
            )}
          </Text>
        </Stack>
      </Stack>

      <PanelBody key={origin?.label} gap={2}>
        {origin ? (
          <Results from={origin} {...rest} />
        ) : (
          <Text py={8} textAlign="center" color="muted">
            Allow your browser to share your location, or type a place, to see the nearest water
            temperature, wind and waves.
          </Text>
        )}
      </PanelBody>
    </>
  );
}
