import type { ObsAlert } from '@tern/shared/contract';
import { offerFocus, usePreferences } from '@tern/shared/runtime';
import { EmptyState, Stack, Text, chakra } from '@tern/shared/ui';
import { Select } from '@tern/shared/ui/fields';
import { BellOff } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { sensorName } from '../wording';
import type { Choice } from './choices';
import { LatestReading } from './latest-reading';
import { LimitsForm } from './limits-form';

export interface AlertFormProps {
  obsDatasetId: number;
  choices: readonly Choice[];
  /** The one to start on. */
  parameterId?: number;
  onSaved: (alert: ObsAlert) => void;
}

export function AlertForm({
  obsDatasetId,
  choices,
  parameterId,
  onSaved,
}: AlertFormProps): ReactElement {
  const { system } = usePreferences();
  const [pickedId, setPickedId] = useState(parameterId ?? choices[0]?.parameter.parameter_id);
  const choice = choices.find(({ parameter }) => parameter.parameter_id === pickedId) ?? choices[0];
  const select = useRef<HTMLSelectElement>(null);
  const id = useId();

  useEffect(() => offerFocus(select.current), []);

  if (!choice) {
    return (
      <EmptyState icon={<BellOff />} title="No alerts can be set here">
        <Text color="muted">This platform has no parameter that an alert can watch.</Text>
      </EmptyState>
    );
  }

  return (
    <Stack gap={3}>
      <Stack gap={1.5}>
        <chakra.label htmlFor={id} textStyle="label">
          Parameter
        </chakra.label>
        <Select
          ref={select}
          id={id}
          data-autofocus
          value={choice.parameter.parameter_id}
          onChange={({ target }) => setPickedId(Number(target.value))}
          fontWeight={600}
        >
          {choices.map(({ parameter, configuration }) => (
            <option key={parameter.parameter_id} value={parameter.parameter_id}>
              {sensorName(configuration.display_name.en, parameter.depth, system)}
            </option>
          ))}
        </Select>
      </Stack>
      <LatestReading reading={choice.reading} />

      {/* A number that was typed for one parameter or unit means nothing in another. */}
      <LimitsForm
        key={`${choice.parameter.parameter_id} ${choice.unit.id}`}
        obsDatasetId={obsDatasetId}
        choice={choice}
        onSaved={onSaved}
      />
    </Stack>
  );
}
