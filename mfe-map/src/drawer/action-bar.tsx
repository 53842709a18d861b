import type { PlatformMarker } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import {
  DownloadDialog,
  FavoriteButton,
  ReportIssueDialog,
  dialogOnDemand,
  useCanDownload,
  useCreateAlert,
  useGroupAccess,
} from '@tern/shared/platform';
import { RouterLink, useIsMobile, useNavigate, useSwitch } from '@tern/shared/runtime';
import { Button, Flex } from '@tern/shared/ui';
import { ArrowRight, BellPlus, Columns3, Download, Flag, Settings, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { shareRequest } from '../share/share-request';
import { ActionButton, UNFOLDING } from './action-button';
import { useDialogStep } from './use-dialog-step';

const CompareDialog = dialogOnDemand(async () => (await import('./compare-picker')).ComparePicker);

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
  const navigate = useNavigate();
  const page = pageOf(platform);
  const dialog = { obsDatasetId: platform.obs_dataset_id, onClose: close };

  return (
    <Flex
      role="group"
      aria-label="Actions"
      alignItems="center"
      justifyContent={canManage ? 'space-between' : 'flex-end'}
      flexWrap={canManage ? 'wrap' : undefined}
      gap={{ base: 1, md: 0.5 }}
      px={4}
      py={{ base: 2, md: 3 }}
      borderTop="divider"
    >
      {page && (
        <Button
          asChild
          variant="primary"
          flex={canManage ? '1 1 100%' : '1 1 auto'}
          h="touch"
          mr={canManage ? 0 : 1.5}
          px={3}
          fontSize="15px"
        >
          <RouterLink to={page}>Dive Deeper {!isMobile && <ArrowRight size={16} />}</RouterLink>
        </Button>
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
      {canManage && (
        <ActionButton
          icon={Settings}
          label="Manage Platform"
          caption="Manage"
          aria-haspopup={undefined}
          onClick={() => void navigate(links.manage(platform.obs_dataset_id))}
        />
      )}

      {open === 'compare' && <CompareDialog platform={platform} onClose={dialog.onClose} />}
      {open === 'report' && <ReportIssueDialog {...dialog} />}
      {open === 'download' && <DownloadDialog {...dialog} />}
    </Flex>
  );
}
