import { callApi, useBrand } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { Switch } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { useChange } from '../console/use-change';
import type { Sensor } from './use-sensors';

export function PublicSwitch({
  sensor,
  canEdit,
}: {
  sensor: Sensor;
  canEdit: boolean;
}): ReactElement {
  const { parameter, label } = sensor;
  const { name: product } = useBrand();
  const [isAsking, setAsking] = useState(false);
  const change = useChange((hide_in_ui: boolean) =>
    callApi('PUT', `v1/parameters/${parameter.parameter_id}`, { body: { hide_in_ui } }),
  );
  const isHidden = change.isPending ? change.variables : parameter.hide_in_ui;

  const publish = (): void =>
    change.mutate(false, {
      onError: ({ message }) => notify.error(`${label} is still hidden. ${message}`),
    });

  return (
    <>
      <Switch
        label="Public"
        subject={label}
        isOn={!isHidden}
        disabled={!canEdit}
        onChange={(isOn) => (isOn ? publish() : setAsking(true))}
      />
      {isAsking && (
        <ConfirmDialog
          title={`Hide ${label}?`}
          confirmLabel="Hide Parameter"
          isDestructive
          onConfirm={() => change.mutateAsync(true)}
          onClose={() => setAsking(false)}
        >
          {`Are you sure you want to hide this parameter? This parameter will no longer be publicly visible on ${product}.`}
        </ConfirmDialog>
      )}
    </>
  );
}
