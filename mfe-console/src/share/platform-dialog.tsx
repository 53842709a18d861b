import {
  fetchAsVisitor,
  latestObservationsQuery,
  parameterConfigurationsQuery,
} from '@tern/shared/api';
import { formatTime, isShownAsCurrent, links } from '@tern/shared/domain';
import { SHARE_DIALOG_PX, ShareResult, drawPicture, useAttempt } from '@tern/shared/platform';
import { useBrand, useClock, usePreferences, useSite } from '@tern/shared/runtime';
import { buildReadings, identityLine, type Platform } from '@tern/shared/scene';
import { Dialog } from '@tern/shared/ui/dialog';
import type { ReactElement } from 'react';
import { drawTiles } from './draw-tiles';
import { pictureTiles } from './picture-tiles';
import { fetchPublicParameters } from './public-parts';

export function PlatformShareDialog({
  platform,
  onClose,
}: {
  platform: Platform;
  onClose: () => void;
}): ReactElement {
  const { obs_dataset_id: id, platform_name: title, collectionStatus } = platform;
  const brand = useBrand();
  const isDemo = useSite().mode === 'demo';
  const preferences = usePreferences();
  const clock = useClock();

  const picture = useAttempt(async () => {
    const parameters = await fetchPublicParameters(platform);
    const [configurations, [latest]] = await Promise.all([
      fetchAsVisitor(parameterConfigurationsQuery()),
      fetchAsVisitor(latestObservationsQuery(id, collectionStatus)),
    ]);
    const readings = buildReadings(
      { parameters, configurations, latest: latest?.parameters ?? [] },
      preferences,
    ).filter(({ timestamp }) => isShownAsCurrent(platform.platform_type, timestamp, clock));

    const details = [
      identityLine(platform),
      platform.organization_name,
      collectionStatus ? `Collection status: ${collectionStatus}` : '',
      `As of ${formatTime(clock.nowSeconds, preferences.timeZone, 'dated')}`,
    ];
    const tiles = pictureTiles(readings, preferences, clock.nowSeconds);

    return drawPicture({ brand, isDemo, title, details }, (pen) => drawTiles(pen, tiles, brand));
  });

  return (
    <Dialog title="Share Platform" widthPx={SHARE_DIALOG_PX} onClose={onClose}>
      <ShareResult
        kind="platform"
        picture={picture}
        address={links.platform(id, { collectionStatus })}
        title={title}
      />
    </Dialog>
  );
}
