import {
  CreateAlertButton,
  DownloadDialog,
  FavoriteButton,
  ManageButton,
  ReportIssueDialog,
  WebcamLink,
  useCanDownload,
  useGroupAccess,
} from '@tern/shared/platform';
import { useIsMobile, useSwitch } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Button, Flex } from '@tern/shared/ui';
import { Download, Flag } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PlatformShareButton } from '../share/share-button';

export function PlatformActions({ platform }: { platform: Platform }): ReactElement {
  const { obs_dataset_id: obsDatasetId } = platform;
  const [open, setOpen] = useState<'download' | 'report'>();
  const canDownload = useCanDownload(platform.platform_type);
  const hasAlerts = useSwitch('userAlerts') && platform.platform_type !== 'sampling_location';
  const isMobile = useIsMobile();
  const isLone = isMobile && platform.platform_type === 'sampling_location';
  // A row of its own would push the readings down when the app takes over.
  const hasGear = useGroupAccess(platform.organization_id).canView && isMobile && !isLone;
  const isCrowded = hasGear || (isMobile && canDownload && hasAlerts);
  const dialog = { obsDatasetId, onClose: () => setOpen(undefined) };

  return (
    <Flex alignItems="center" columnGap={5} rowGap={3} flexWrap="wrap">
      <WebcamLink summary={platform} />
      <Flex
        gap={2}
        flexWrap="wrap"
        w={{ base: isLone ? 'touch' : 'full', md: 'auto' }}
        order={{ base: -1, md: 0 }}
        css={{ '& > button': { px: 3, minW: 'touch', flexGrow: 1 } }}
      >
        {canDownload && (
          <Button variant="primary" aria-label="Download Data" onClick={() => setOpen('download')}>
            <Download size={16} /> {isCrowded ? 'Download' : 'Download Data'}
          </Button>
        )}
        {/* A phone has the star beside the title. */}
        {!isMobile && <FavoriteButton obsDatasetId={obsDatasetId} words="always" />}
        {hasAlerts && (
          <CreateAlertButton
            obsDatasetId={obsDatasetId}
            shape={hasGear ? 'icon' : 'text'}
            caption={isCrowded ? 'Alert' : undefined}
          />
        )}
        <PlatformShareButton platform={platform} />
        <Button aria-label="Report an Issue" onClick={() => setOpen('report')}>
          <Flag size={16} /> {!isLone && !isCrowded && 'Report an Issue'}
        </Button>
        {hasGear && <ManageButton platform={platform} shape="icon" flexGrow={1} />}
      </Flex>

      {open === 'download' && <DownloadDialog {...dialog} />}
      {open === 'report' && <ReportIssueDialog {...dialog} />}
    </Flex>
  );
}
