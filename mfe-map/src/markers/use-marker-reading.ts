import { parameterConfigurationsQuery } from '@tern/shared/api';
import { HEADLINES, displayUnit, type Unit } from '@tern/shared/domain';
import { findConfiguration } from '@tern/shared/platform';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import { useMapState } from '../view/use-map-state';
import { shownReading, type MarkerReading } from './marker-reading';

/** What the markers show, in the viewer's unit once that is known. */
export function useMarkerReading(): { reading: MarkerReading; unit: Unit | undefined } {
  const { query, overlay } = useMapState();
  const preferences = usePreferences();
  const { data: catalogue = [] } = useQuery(parameterConfigurationsQuery());

  const reading = shownReading(query.get('reading'), overlay);
  const configuration = findConfiguration(catalogue, HEADLINES[reading]);

  return { reading, unit: configuration && displayUnit(configuration, preferences) };
}
