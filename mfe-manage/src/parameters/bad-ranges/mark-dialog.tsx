import type { NewBadRange } from '@tern/shared/contract';
import { MAX_REASON_LENGTH, toIsoTime } from '@tern/shared/domain';
import { callApi } from '@tern/shared/runtime';
import { Grid, Segmented, notify } from '@tern/shared/ui';
import { FormError, Switch, TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { FormDialog } from '../../console/form-dialog';
import { useChange } from '../../console/use-change';
import type { SensorProps } from '../sensor-props';
import { NO_TIME, TimeField, endError, fromWallTime, toEndTime, toWallTime } from './time-field';

const SCOPES = [
  { value: 'parameter', label: 'This parameter' },
  { value: 'platform', label: 'Whole platform' },
] as const;

/** It opens on the part of the chart that is zoomed into, or else from the chosen reading to now. */
export function MarkDialog(props: SensorProps & { onClose: () => void }): ReactElement {
  const { sensor, state, pickedAt, onClose } = props;
  const { parameter_id, platform_id } = sensor.parameter;
  const { nowSeconds, timeZone } = state.time;
  const { zoom } = state.period;

  const [scope, setScope] = useState<'parameter' | 'platform'>('parameter');
  const [from, setFrom] = useState(
    toWallTime(zoom?.start ?? pickedAt ?? sensor.reading?.timestamp ?? nowSeconds, timeZone),
  );
  const [to, setTo] = useState(toWallTime(zoom?.end ?? nowSeconds, timeZone));
  const [goesOn, setGoesOn] = useState(false);
  const [reason, setReason] = useState('');
  const [showsErrors, setShowsErrors] = useState(false);
  const change = useChange((body: NewBadRange) =>
    callApi('POST', `v1/platforms/${platform_id}/bad-ranges`, { body }),
  );

  const start = fromWallTime(from, timeZone);
  const errors = {
    from: start === null ? NO_TIME : null,
    to: goesOn ? null : endError(start, to, timeZone),
    reason: reason.trim() ? null : 'A reason is required',
  };
  const shown = showsErrors ? errors : undefined;

  const submit = (): void => {
    setShowsErrors(true);
    if (start === null || errors.to || errors.reason) return;

    const range: NewBadRange = {
      parameter_id: scope === 'parameter' ? parameter_id : null,
      start_time: toIsoTime(start),
      end_time: goesOn ? null : toEndTime(to, timeZone),
      reason,
    };

    change.mutate(range, {
      onSuccess: () => {
        notify.success('The range is marked as bad.');
        onClose();
      },
    });
  };

  return (
    <FormDialog
      title="Mark a time range as bad"
      description="Its readings count as failed everywhere, also those that arrive later. Nothing is deleted, and you can take it back."
      widthPx={560}
      submitLabel="Mark as bad"
      isBusy={change.isPending}
      onSubmit={submit}
      onClose={onClose}
    >
      <Segmented label="Applies to" options={SCOPES} value={scope} onChange={setScope} />
      <Grid gap={3} gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: '1fr 1fr' }}>
        <TimeField label="From" value={from} onChange={setFrom} error={shown?.from} />
        {!goesOn && <TimeField label="To" value={to} onChange={setTo} error={shown?.to} />}
      </Grid>
      <Switch
        label="Still going on"
        hint="New readings fail until you set an end"
        isOn={goesOn}
        onChange={setGoesOn}
      />
      <TextField
        label="Reason"
        hint="The public sees it beside the readings"
        placeholder="Fouled sensor"
        maxLength={MAX_REASON_LENGTH}
        value={reason}
        onChange={setReason}
        error={shown?.reason}
      />
      {change.error && <FormError>{change.error.message}</FormError>}
    </FormDialog>
  );
}
