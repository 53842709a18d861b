import type { PlatformMarker } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import {
  DownloadDialog,
  FavoriteButton,
  ManageButton,
  ReportIssueDialog,
  dialogOnDemand,
  useCanDownload,
  useCreateAlert,
  useGroupAccess,
} from '@tern/shared/platform';
import { RouterLink, useIsMobile, useSwitch } from '@tern/shared/runtime';
import { Button, Flex } from '@tern/shared/ui';
import { ArrowRight, BellPlus, Columns3, Download, Flag, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { WHEN_SHORT } from '../screen/use-is-compact';
import { shareRequest } from '../share/share-request';
import { ActionButton, UNFOLDING } from './action-button';
import { useDialogStep } from './use-dialog-step';

const CompareDialog = dialogOnDemand(async () => (await import('./compare-picker')).ComparePicker);

const ON_PHONES = {
  [WHEN_SHORT]: { position: 'sticky', bottom: 0, zIndex: 1, py: 1, bg: 'card' },
  '@media (max-width: 374px)': { flexWrap: 'wrap', '& > a': { minW: 'full', mr: 0 } },
} as const;

function pageOf({
  platform_type,
  platform_id,
  obs_dataset_id,
}: PlatformMarker): string | undefined {
  if (platform_type === 'esp_site') return undefined;

  return platform_type === 'sampling_location'
    ? links.samples(platform_id, obs_dataset_id)
    : links.platform(obs_dataset_id);
}

export function ActionBar({ platform }: { platform: PlatformMarker }): ReactElement {
  const { open, show, close } = useDialogStep<'compare' | 'report' | 'download'>();
  const isMobile = useIsMobile();
  const canCompare = useSwitch('platformComparison');
  const canDownload = useCanDownload(platform.platform_type);
  const createAlert = useCreateAlert(platform.obs_dataset_id);
  const canManage = useGroupAccess(platform.organization_id).canView;
  const page = pageOf(platform);
  const dialog = { obsDatasetId: platform.obs_dataset_id, onClose: close };
  const diveDeeper = page && (
    <Button asChild variant="primary" flex="1 1 auto" h="touch" mr={1.5} px={3} fontSize="15px">
      <RouterLink to={page}>Dive Deeper {!isMobile && <ArrowRight size={16} />}</RouterLink>
    </Button>
  );

  return (
    <Flex
      role="group"
      aria-label="Actions"
      alignItems="center"
      justifyContent={canManage ? 'space-between' : 'flex-end'}
      flexWrap={canManage ? 'wrap' : undefined}
      gap={{ base: 1, md: 0.5 }}
      px={{ base: 3, md: 4 }}
      py={{ base: 2, md: 3 }}
      borderTop="divider"
      css={ON_PHONES}
    >
      {canManage ? (
        <Flex w="full" gap={0.5} mb={0.5}>
          {diveDeeper}
          <ManageButton platform={platform} flex="1 1 auto" h="touch" fontSize="15px" />
        </Flex>
      ) : (
        diveDeeper
      )}

      {/* A phone's bar is narrow, and has the star in the title only. */}
      {!isMobile && (
        <FavoriteButton
          obsDatasetId={platform.obs_dataset_id}
          words="always"
          variant="ghost"
          shape="icon"
          css={UNFOLDING}
        />
      )}
      {createAlert && (
        <ActionButton
          icon={BellPlus}
          label="Create an Alert"
          caption="Alert"
          onClick={createAlert}
        />
      )}
      {canCompare && (
        <ActionButton
          icon={Columns3}
          label="Compare"
          caption="Compare"
          onClick={() => show('compare')}
        />
      )}
      <ActionButton
        icon={Share2}
        label="Share Platform"
        caption="Share"
        onClick={() => shareRequest.set({ platform })}
      />
      <ActionButton
        icon={Flag}
        label="Report an Issue"
        caption="Report"
        onClick={() => show('report')}
      />
      {canDownload && (
        <ActionButton
          icon={Download}
          label="Download Data"
          caption="Download"
          onClick={() => show('download')}
        />
      )}

      {open === 'compare' && <CompareDialog platform={platform} onClose={dialog.onClose} />}
      {open === 'report' && <ReportIssueDialog {...dialog} />}
      {open === 'download' && <DownloadDialog {...dialog} />}
    </Flex>
  );
}
