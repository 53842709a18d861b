import { parameterConfigurationsQuery } from '@tern/shared/api';
import type { IceReport } from '@tern/shared/contract';
import { METERS_PER_THICKNESS_UNIT, displayUnit, formatThickness } from '@tern/shared/domain';
import { usePreferences, useQuery } from '@tern/shared/runtime';

export interface IceWords {
  /** '6 in'. */
  thickness: string;
  /** 'Land-fast · 2 in of snow'. */
  conditions: string;
}

/** Words a report in the viewer's units. Until the catalogue is there, the unit system decides. */
export function useIceWords(): (report: IceReport) => IceWords {
  const preferences = usePreferences();
  const { data = [] } = useQuery({ ...parameterConfigurationsQuery(), refetchOnMount: false });
  const symbol = preferences.system === 'imperial' ? 'in' : 'cm';

  const format = (meters: number, standardName: string): string => {
    const choices = data.find(({ standard_name }) => standard_name === standardName);

    return formatThickness(
      meters,
      choices
        ? displayUnit(choices, preferences)
        : { symbol, scale: METERS_PER_THICKNESS_UNIT[symbol] },
    );
  };

  return ({ ice_thickness: ice, snow_thickness: snow, land_fast }) => ({
    thickness: format(ice, 'floating_ice_thickness'),
    conditions: [
      land_fast ? 'Land-fast' : 'Not land-fast',
      snow === null ? 'No snow cover' : `${format(snow, 'surface_snow_thickness')} of snow`,
    ].join(' · '),
  });
}
