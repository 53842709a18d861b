import { omicsSitesQuery } from '@tern/shared/api';
import type { OmicsSites } from '@tern/shared/contract';
import {
  useClock,
  usePreferences,
  useQuery,
  useSwitch,
  type UseQueryResult,
} from '@tern/shared/runtime';
import { useMapState } from '../view/use-map-state';
import { dayAt, dayBounds, type Day } from './dates';
import { filterParameters, readFilter, type OmicsFilter } from './filter';

export interface OmicsFilterState {
  filter: OmicsFilter;
  today: Day;
  change: (changes: Partial<OmicsFilter>) => void;
}

/** The layer's filter, which lives in the map's address. */
export function useOmicsFilter(): OmicsFilterState {
  const { query, setParameters } = useMapState();
  const hasToxins = useSwitch('omicsToxins');
  const today = dayAt(useClock().nowSeconds, usePreferences().timeZone);

  return {
    filter: readFilter(query, today, hasToxins),
    today,
    change(changes) {
      const current = readFilter(new URLSearchParams(location.search), today, hasToxins);

      setParameters(filterParameters({ ...current, ...changes }, today));
    },
  };
}

/** The sample that the layer shows of each site. */
export function useOmicsSites(isEnabled = true): UseQueryResult<OmicsSites> {
  const { timeZone } = usePreferences();
  const { filter, today } = useOmicsFilter();
  const [startDate] = dayBounds(filter.startDate, timeZone);
  const endDate = filter.endDate === today ? undefined : dayBounds(filter.endDate, timeZone)[1];

  return useQuery({
    ...omicsSitesQuery({ kind: filter.kind, startDate, endDate }),
    enabled: isEnabled,
  });
}
