import type { BadRange } from '@tern/shared/contract';
import { callApi, useClock, usePreferences } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { FormDialog } from '../../console/form-dialog';
import { useChange } from '../../console/use-change';
import { TimeField, endError, toEndTime, toWallTime } from './time-field';

export interface EndDialogProps {
  range: BadRange;
  path: string;
  onClose: () => void;
}

export function EndDialog({ range, path, onClose }: EndDialogProps): ReactElement {
  const { timeZone } = usePreferences();
  const { nowSeconds } = useClock();
  const [end, setEnd] = useState(toWallTime(nowSeconds, timeZone));
  const change = useChange(() =>
    callApi('PATCH', path, { body: { end_time: toEndTime(end, timeZone) } }),
  );
  const error = endError(Date.parse(range.start_time) / 1000, end, timeZone);

  const submit = (): void => {
    if (error) return;

    change.mutate(undefined, {
      onSuccess: () => {
        notify.success('The range has an end.');
        onClose();
      },
    });
  };

  return (
    <FormDialog
      title="Set an end"
      description="Readings after it count as good again, if they pass the tests."
      submitLabel="Save"
      isBusy={change.isPending}
      onSubmit={submit}
      onClose={onClose}
    >
      <TimeField label="To" value={end} onChange={setEnd} error={error} />
      {change.error && <FormError>{change.error.message}</FormError>}
    </FormDialog>
  );
}
