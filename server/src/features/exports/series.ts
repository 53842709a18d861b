import type { ParameterConfiguration } from '@tern/shared/contract';
import { DOWNLOAD_VOCABULARIES } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import type { Viewer } from '../access';
import { listLatest } from '../observations';
import { findParameterKind, PARAMETER_CONFIGURATIONS } from '../parameters';

/** A parameter that has readings, and that the viewer may take away. */
export interface Series {
  parameterId: number;
  platformId: number;
  configuration: ParameterConfiguration;
  /** Null in the air, and where each reading carries its own. */
  depthMeters: number | null;
  profiling: boolean;
  lastTime: number;
}

/** The years 1 to 9999, in epoch seconds. */
export const ALL_TIME = { start: -62_135_596_800, end: 253_402_300_799 };

function inDisplayOrder(a: Series, b: Series): number {
  const place = ({ configuration }: Series): number =>
    PARAMETER_CONFIGURATIONS.indexOf(configuration);

  return place(a) - place(b) || (a.depthMeters ?? 0) - (b.depthMeters ?? 0);
}

/** Every way out starts here, so this is where downloads meet the visibility rule. */
export async function listSeries(
  db: Db,
  viewer: Viewer,
  filter: Parameters<typeof listLatest>[2],
): Promise<Series[]> {
  const visible = await listLatest(db, viewer, filter);

  return visible
    .flatMap((latest): Series[] => {
      const configuration = findParameterKind(latest.standard_name)?.configuration;
      if (!configuration || !DOWNLOAD_VOCABULARIES.includes(configuration.name_vocabulary))
        return [];

      return [
        {
          parameterId: latest.parameter_id,
          platformId: latest.platform_id,
          configuration,
          depthMeters: latest.profiling ? null : latest.depth,
          profiling: latest.profiling,
          lastTime: latest.timestamp,
        },
      ];
    })
    .sort(inDisplayOrder);
}
