import { hasWaterColumn, useReadings } from '@tern/shared/platform';
import { lazyComponent } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { LoadBoundary } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const WaterColumn = lazyComponent(async () => (await import('@tern/shared/chart')).WaterColumn);

/** Only a platform with several depths costs its visitor the charts' code. */
export function WaterColumnCard({ platform }: { platform: Platform }): ReactElement | null {
  const { all } = useReadings(platform);
  if (!all || !hasWaterColumn(all)) return null;

  return (
    <LoadBoundary name="The water column">
      <WaterColumn platform={platform} readings={all} />
    </LoadBoundary>
  );
}
