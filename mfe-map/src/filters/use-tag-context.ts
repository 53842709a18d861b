import { organizationsQuery } from '@tern/shared/api';
import type {
  ObsDatasetCollection,
  Organization,
  TagDefinition,
  TagFile,
} from '@tern/shared/contract';
import { publicQuery, useBrand, useQuery, type UseQueryResult } from '@tern/shared/runtime';
import { useMemo } from 'react';
import type { Choices } from './choices';
import type { Measured, TagContext } from './match';

export interface TagContextResult {
  /** Whatever has arrived so far. */
  context: TagContext;
  /** Whether all that was asked for has arrived. */
  isComplete: boolean;
  error: Error | null;
  retry: () => void;
}

async function fetchTagFile(path: string): Promise<TagDefinition[]> {
  const response = await fetch(path).catch(() => {
    throw new Error('The server could not be reached. Check your connection.');
  });

  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return (await response.json()) as TagDefinition[];
}

function useTagFile(name: TagFile, enabled: boolean): UseQueryResult<TagDefinition[]> {
  const path = `/data/${name}.json`;

  return useQuery({
    ...publicQuery<TagDefinition[]>(path, {}, { fixed: true }),
    queryFn: () => fetchTagFile(path),
    enabled,
  });
}

function ownerTags(owners: readonly Organization[] = []): TagDefinition[] {
  return owners
    .map(({ organization_id, name }): TagDefinition => ({
      group: 'org',
      key: String(organization_id),
      label: name,
      organization_id,
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export function toMeasured({ features }: ObsDatasetCollection): Measured {
  return new Map(
    features.map(({ properties }) => [
      properties.obs_dataset_id,
      new Set(properties.parameters.map(({ standard_name }) => standard_name)),
    ]),
  );
}

/** What the tags mean. An unfiltered map fetches none of it, and a link only what it needs. */
export function useTagContext(
  { tags, favoritesOnly }: Choices,
  wantsAll: boolean,
): TagContextResult {
  const { switches } = useBrand();
  const needs = (...lists: string[][]): boolean => wantsAll || lists.flat().length > 0;
  const wanted = {
    favorites: wantsAll || favoritesOnly,
    platforms: needs(tags.platforms, tags.water),
    weather: needs(tags.weather),
    owners: needs(tags.org),
    fleet: needs(tags.weather, tags.water),
  };

  const favorites = useTagFile('favorites', wanted.favorites);
  const platforms = useTagFile('platforms', wanted.platforms);
  const weather = useTagFile('weather', wanted.weather);
  const owners = useQuery({ ...organizationsQuery(), enabled: wanted.owners });
  const fleet = useQuery({
    ...publicQuery<ObsDatasetCollection>('v1/obs-datasets.geojson'),
    enabled: wanted.fleet,
  });

  const context = useMemo((): TagContext => {
    // A tag about what is measured waits for the list of that, or it would match nothing.
    const definitions = [platforms.data, weather.data, ownerTags(owners.data), favorites.data]
      .flatMap((list) => list ?? [])
      .filter(
        (tag) => (!tag.switch || switches[tag.switch]) && (!tag.standard_names || fleet.data),
      );

    return { definitions, measured: fleet.data ? toMeasured(fleet.data) : new Map() };
  }, [favorites.data, platforms.data, weather.data, owners.data, fleet.data, switches]);

  const missing = [favorites, platforms, weather, owners, fleet].filter(
    (call) => call.isEnabled && !call.data,
  );

  return {
    context,
    isComplete: missing.length === 0,
    error: missing.find((call) => call.error)?.error ?? null,
    retry: () => missing.forEach((call) => void call.refetch()),
  };
}
