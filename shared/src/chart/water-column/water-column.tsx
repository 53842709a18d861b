import { isSampledSite, links, type CollectionStatus } from '@tern/shared/domain';
import { mainColumnSensors, type PlatformRef } from '@tern/shared/platform';
import { lazyComponent, useIsMobile } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { Box, Link, LoadBoundary } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { zoneNames } from '../figure/time-axis';
import { periodWindow } from '../period/period';
import { useLocalPeriod } from '../period/use-period';
import { columnMargins } from './source';

export const ColumnSection = lazyComponent(
  async () => (await import('./column-section')).ColumnSection,
);

export interface WaterColumnProps {
  platform: PlatformRef & { collectionStatus?: CollectionStatus };
  readings: readonly Reading[];
}

/** A card with a platform's last seven days by depth. It loads no Plotly. */
export function WaterColumn({ platform, readings }: WaterColumnProps): ReactElement | null {
  const { obs_dataset_id: obsDatasetId, collectionStatus } = platform;
  const { period, time } = useLocalPeriod();
  const [guideAt, setGuideAt] = useState<number | null>(null);
  const isMobile = useIsMobile();

  const window = periodWindow(period, time);
  const sensors = mainColumnSensors(readings);
  const [first] = sensors;
  const isRecent = sensors.some(({ timestamp }) => timestamp > window.start);
  if (!first || !isRecent || isSampledSite(platform.platform_type)) return null;

  return (
    <Box layerStyle="card" px={{ base: 3, md: 5 }} pt={4} pb={2} minW={0}>
      <LoadBoundary name="The water column">
        <ColumnSection
          source={{ obsDatasetId, sensors }}
          state={{ period, time, collectionStatus }}
          window={window}
          margins={columnMargins(isMobile)}
          guideAt={guideAt}
          onGuide={setGuideAt}
          aside={
            <Link
              to={links.parameter(obsDatasetId, first.parameter.parameter_id, { collectionStatus })}
              textStyle="caption"
            >
              {first.name}, 7 days ({zoneNames(window, time.timeZone)})
            </Link>
          }
        />
      </LoadBoundary>
    </Box>
  );
}
