import { saveObsDataset } from '@tern/shared/api';
import type { ObsDatasetChange } from '@tern/shared/contract';
import { useBrand } from '@tern/shared/runtime';
import { Button, Text, notify } from '@tern/shared/ui';
import { ConfirmDialog, Dialog, DialogActions } from '@tern/shared/ui/dialog';
import { Switch } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { Card } from '../console/card';
import type { TabProps } from '../console/tab-props';
import { useChange } from '../console/use-change';

const ARCHIVES = [
  {
    field: 'ndbc_sharing',
    label: 'NDBC sharing',
    hint: 'NOAA’s National Data Buoy Center may republish the readings.',
    lackTitle: 'NDBC ID Required',
    lack: 'Please provide an NDBC ID before enabling NDBC sharing.',
  },
  {
    field: 'ncei_archiving',
    label: 'NCEI archiving',
    hint: 'NOAA’s National Centers for Environmental Information may archive them.',
    lackTitle: 'WMO Code Required',
    lack: 'Please provide a WMO Platform Code before enabling NCEI archiving.',
  },
] as const;
type Archive = (typeof ARCHIVES)[number];

export function SharingCard(props: TabProps & { wmoCode: string | undefined }): ReactElement {
  const { platform, access, wmoCode } = props;
  const { name } = useBrand();
  const [lacking, setLacking] = useState<Archive>();
  const [leaving, setLeaving] = useState<Archive>();
  const saving = useChange((change: ObsDatasetChange) =>
    saveObsDataset(platform.obs_dataset_id, change),
  );

  function turn(archive: Archive, isOn: boolean): void {
    if (!isOn) return setLeaving(archive);
    if (!(archive.field === 'ndbc_sharing' ? platform.ndbc_id : wmoCode))
      return setLacking(archive);

    saving.mutate(
      { [archive.field]: true },
      {
        onSuccess: () => notify.success(`${archive.label} is on.`),
        onError: ({ message }) => notify.error(`Error - ${message}`),
      },
    );
  }

  return (
    <Card title="Sharing">
      <Text textStyle="small">
        These switches record your consent, which the API exposes to those archives. {name} sends
        them nothing itself: arrange collection with each.
      </Text>
      {ARCHIVES.map((archive) => (
        <Switch
          key={archive.field}
          label={archive.label}
          hint={archive.hint}
          isOn={platform[archive.field]}
          disabled={!access.canAdminister}
          onChange={(isOn) => turn(archive, isOn)}
        />
      ))}

      {lacking && (
        <Dialog
          role="alertdialog"
          title={lacking.lackTitle}
          description={`${lacking.lack} Enter it under Dataset, and save.`}
          onClose={() => setLacking(undefined)}
        >
          <DialogActions>
            <Button data-autofocus variant="primary" onClick={() => setLacking(undefined)}>
              OK
            </Button>
          </DialogActions>
        </Dialog>
      )}
      {leaving && (
        <ConfirmDialog
          title={`Turn off ${leaving.label}?`}
          confirmLabel="Turn Off"
          onConfirm={() => saving.mutateAsync({ [leaving.field]: false })}
          onClose={() => setLeaving(undefined)}
        >
          This withdraws your consent from now on. It does not remove what the archive already has.
        </ConfirmDialog>
      )}
    </Card>
  );
}
