import type { QartodLimits, QartodOverride } from '@tern/shared/contract';
import { callApi } from '@tern/shared/runtime';
import { Box, Button, Grid, notify } from '@tern/shared/ui';
import { Switch, TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { FormDialog } from '../../console/form-dialog';
import { useChange } from '../../console/use-change';
import type { Sensor } from '../use-sensors';
import { changesOf, errorsOf, isTestOn, textOf, type Draft, type TestDraft } from './draft';
import { testsOf, unitOf, type Field, type Test } from './limits';

export interface LimitsDialogProps {
  sensor: Sensor;
  limits: QartodLimits;
  override: QartodOverride | undefined;
  onClose: () => void;
}

export function LimitsDialog({
  sensor,
  limits,
  override,
  onClose,
}: LimitsDialogProps): ReactElement {
  const { parameter, configuration, unit } = sensor;
  const [draft, setDraft] = useState<Draft>({});
  const [showsErrors, setShowsErrors] = useState(false);
  const path = `v1/platforms/${parameter.platform_id}/qartod-overrides/${parameter.standard_name}`;
  const change = useChange((body?: QartodOverride) =>
    callApi(body ? 'PUT' : 'DELETE', path, { body }),
  );

  const basis = { limits, unit };
  const tests = testsOf(sensor);
  const edit = ({ key }: Test, next: TestDraft): void =>
    setDraft({ ...draft, [key]: { ...draft[key], ...next } });

  const send = (body?: QartodOverride): void => {
    if (change.isPending) return;

    change.mutate(body, {
      onSuccess: () => {
        notify.success(body ? 'Limits saved.' : 'Default limits restored.');
        onClose();
      },
    });
  };
  const submit = (): void => {
    setShowsErrors(true);
    if (tests.some((test) => Object.keys(errorsOf(test, draft, basis)).length > 0)) return;

    send({ ...override, ...changesOf(tests, draft, basis) });
  };

  const input = (test: Test, field: Field): ReactElement => {
    const { symbol } = unitOf(field, unit);

    return (
      <TextField
        key={field.key}
        label={symbol ? `${field.label} (${symbol})` : field.label}
        // A phone's number pad has no minus.
        inputMode={field.measure === 'value' ? 'text' : 'decimal'}
        placeholder={field.isRequired ? undefined : 'None'}
        value={textOf(test, field, draft, basis)}
        error={showsErrors ? errorsOf(test, draft, basis)[field.key] : null}
        onChange={(text) => edit(test, { typed: { ...draft[test.key]?.typed, [field.key]: text } })}
      />
    );
  };

  return (
    <FormDialog
      title={`${configuration.display_name.en} limits`}
      description="They hold at every depth of this platform. Stored readings are tested again, and no value changes."
      widthPx={680}
      submitLabel="Save limits"
      isBusy={change.isPending}
      failure={change.error?.message}
      aside={
        override && (
          <Button variant="ghost" mr="auto" px={2} color="primary" onClick={() => send()}>
            Restore defaults
          </Button>
        )
      }
      onSubmit={submit}
      onClose={onClose}
    >
      {tests.map((test) => (
        <Box key={test.key} role="group" aria-label={test.name} pt={2} borderTop="divider">
          <Switch
            label={test.name}
            hint={test.looksFor}
            isOn={isTestOn(test, draft, basis)}
            onChange={(isOn) => edit(test, { isOn })}
          />
          {isTestOn(test, draft, basis) && (
            <Grid mt={1.5} gap={3} gridTemplateColumns={{ base: '1fr 1fr', md: 'repeat(4, 1fr)' }}>
              {test.fields.map((field) => input(test, field))}
            </Grid>
          )}
        </Box>
      ))}
    </FormDialog>
  );
}
