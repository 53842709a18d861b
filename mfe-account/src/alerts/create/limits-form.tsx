import { createAlert } from '@tern/shared/api';
import type { ObsAlert } from '@tern/shared/contract';
import { FLAG, fromCanonical } from '@tern/shared/domain';
import { bus, useClock, useMutation, useQueryClient } from '@tern/shared/runtime';
import { Box, Button, Notice, Stack, Text, chakra, notify } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import type { Choice } from './choices';
import { DeliveryNote } from './delivery-note';
import { LimitField } from './limit-field';
import {
  EMPTY_DRAFT,
  SIDES,
  canonicalLimits,
  findProblem,
  rangeIn,
  type Draft,
  type Problem,
} from './limits';
import { describeOutlook } from './outlook';

const HEADING = 'Tell me when it is';

export interface LimitsFormProps {
  obsDatasetId: number;
  choice: Choice;
  onSaved: (alert: ObsAlert) => void;
}

export function LimitsForm({ obsDatasetId, choice, onSaved }: LimitsFormProps): ReactElement {
  const { parameter, configuration, unit, reading } = choice;
  const client = useQueryClient();
  const { nowSeconds } = useClock();
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [problem, setProblem] = useState<Problem>();
  const range = rangeIn(configuration, unit);
  const limits = canonicalLimits(draft, unit);
  const outlook = describeOutlook(reading, limits, nowSeconds);
  const isUsable = reading && reading.qartod !== FLAG.fail && !reading.qualifier;

  const { mutate, isPending, error } = useMutation({
    networkMode: 'always',
    mutationFn: () =>
      createAlert(client, {
        obs_dataset_id: obsDatasetId,
        name: `${configuration.display_name.en} Threshold`,
        parameter_standard_name: parameter.standard_name,
        parameter_name_vocabulary: parameter.name_vocabulary,
        parameter_depth: parameter.depth,
        alert_type: 'threshold',
        obs_threshold_alert_configuration: {
          min_threshold: limits.below,
          max_threshold: limits.above,
        },
      }),
    onSuccess(alert) {
      bus.emit('analytics:event', { name: 'alert', properties: { obs_dataset_id: obsDatasetId } });
      onSaved(alert);
    },
  });

  function edit(next: Draft): void {
    if (problem) notify.withdraw(problem.message);
    setProblem(undefined);
    setDraft(next);
  }

  function submit(form: HTMLFormElement): void {
    const found = findProblem(draft, range, unit);

    setProblem(found);
    if (found) {
      notify.error(found.message);
      form.querySelector<HTMLElement>(found.side ? `[name=${found.side}]` : 'input')?.focus();
    } else if (!isPending) mutate();
  }

  return (
    <chakra.form
      noValidate
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap={3}
      mt={1}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <Stack role="group" aria-label={HEADING} gap={2}>
        <Text textStyle="label">{HEADING}</Text>
        {SIDES.map((side) => (
          <LimitField
            key={side}
            side={side}
            draft={draft[side]}
            range={range}
            unit={unit}
            latest={isUsable ? fromCanonical(reading.value, unit) : undefined}
            error={problem?.side === side ? problem.message : undefined}
            onChange={(limit) => edit({ ...draft, [side]: limit })}
          />
        ))}
        {problem && !problem.side && <FormError isQuiet>{problem.message}</FormError>}
      </Stack>

      <Box aria-live="polite">
        {outlook && <Notice mb={3}>{outlook}</Notice>}
        <DeliveryNote />
      </Box>
      {error && <FormError>The alert could not be saved. {error.message}</FormError>}
      <Button type="submit" variant="primary" h="touch" aria-disabled={isPending}>
        {isPending ? 'Saving...' : 'Save Alert'}
      </Button>
    </chakra.form>
  );
}
