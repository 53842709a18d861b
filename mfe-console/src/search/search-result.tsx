import type { Place, SearchResult as Found } from '@tern/shared/contract';
import {
  decimalDegrees,
  formatDistance,
  formatMomentAge,
  links,
  momentIn,
  placeLabel,
  platformStatus,
} from '@tern/shared/domain';
import { DatasetResult, Result } from '@tern/shared/page';
import { FavoriteButton, StatusBadge, useFavorites } from '@tern/shared/platform';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { identityLine } from '@tern/shared/scene';
import { Flex, Span, Text } from '@tern/shared/ui';
import { MapPin, RadioTower, Waves } from 'lucide-react';
import type { ReactElement } from 'react';

const TOWN_ZOOM = 9.5;

/** At a town's zoom, the middle of a Great Lake is only blue. */
const GREAT_LAKE_ZOOM = 6.5;
const GREAT_LAKE = /^Lake (Superior|Michigan|Huron|Erie|Ontario)$/;

function PlatformResult({ platform, near }: Extract<Found, { kind: 'platform' }>): ReactElement {
  const clock = useClock();
  const { system } = usePreferences();
  const nickname = useFavorites().get(platform.obs_dataset_id);
  const { obs_dataset_id: id, platform_name: name, last_updated: updated } = platform;

  return (
    <Result
      to={links.platform(id)}
      icon={RadioTower}
      eyebrow={identityLine(platform)}
      title={name}
      action={<FavoriteButton obsDatasetId={id} platformName={name} color="border" />}
    >
      <Flex columnGap={3} flexWrap="wrap" textStyle="small">
        <StatusBadge status={platformStatus(platform, clock)} />
        <Span color="muted">
          {updated === null
            ? 'No observations yet'
            : `Updated ${formatMomentAge(momentIn(platform, updated), clock.nowSeconds)}`}
        </Span>
        {near && (
          <Span fontWeight={600}>
            {formatDistance(near.distance_meters, system)} from {near.place}
          </Span>
        )}
        {nickname && <Span color="muted">Saved as “{nickname}”</Span>}
      </Flex>
    </Result>
  );
}

function PlaceResult({ place }: { place: Place }): ReactElement {
  const zoom = GREAT_LAKE.test(placeLabel(place)) ? GREAT_LAKE_ZOOM : TOWN_ZOOM;

  return (
    <Result
      to={links.map({ coords: `${place.longitude},${place.latitude},${zoom}` })}
      icon={place.kind === 'water' ? Waves : MapPin}
      eyebrow="Location"
      title={placeLabel(place)}
    >
      <Text textStyle="small" color="muted">
        {decimalDegrees(place)} · View in Map
      </Text>
    </Result>
  );
}

export function SearchResult({ found }: { found: Found }): ReactElement {
  if (found.kind === 'platform') return <PlatformResult {...found} />;

  return found.kind === 'data' ? (
    <DatasetResult dataset={found.dataset} />
  ) : (
    <PlaceResult place={found.place} />
  );
}

export function keyOf(found: Found): string {
  if (found.kind === 'platform') return `platform ${found.platform.obs_dataset_id}`;

  return found.kind === 'data' ? `data ${found.dataset.id}` : placeLabel(found.place);
}
