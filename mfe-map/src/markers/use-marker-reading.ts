import { parameterConfigurationsQuery } from '@tern/shared/api';
import { HEADLINES, displayUnit, type Unit } from '@tern/shared/domain';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import { findConfiguration, shownReading, type MarkerReading } from '@tern/shared/scene';
import { useMapState } from '../view/use-map-state';

/** What the markers show, in the viewer's unit once that is known. */
export function useMarkerReading(): { reading: MarkerReading; unit: Unit | undefined } {
  const { query, overlay } = useMapState();
  const preferences = usePreferences();
  const { data: catalogue = [] } = useQuery(parameterConfigurationsQuery());

  const reading = shownReading(query.get('reading'), overlay);
  const configuration = findConfiguration(catalogue, HEADLINES[reading]);

  return { reading, unit: configuration && displayUnit(configuration, preferences) };
}
