import type { FileMapping, ParameterConfiguration } from '@tern/shared/contract';
import { METERS_PER_FOOT, counted } from '@tern/shared/domain';
import { Box, Grid, Span } from '@tern/shared/ui';
import { SelectField } from '@tern/shared/ui/fields';
import { TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { FormDialog } from '../../console/form-dialog';
import { readDepth, type Column } from './column-choice';
import { ParameterOptions, UnitOptions } from './options';
import { between, findString, mapString, shortened } from './sensor-string';

export interface StringDialogProps {
  columns: readonly Column[];
  parameters: readonly ParameterConfiguration[];
  onMap: (mapping: FileMapping) => void;
  onClose: () => void;
}

export function StringDialog({
  columns,
  parameters,
  onMap,
  onClose,
}: StringDialogProps): ReactElement {
  const [form, setForm] = useState(() => {
    const [first, last] = findString(columns.map(({ report }) => report.name));
    const { parameter, unit = '', depthMeters = 0 } = columns[first] ?? {};
    const known = parameter?.submerged && { name: parameter.standard_name, unit };
    const range = { first: String(first), last: String(last) };

    return {
      ...range,
      name: 'sea_water_temperature',
      unit: '',
      ...known,
      top: String(depthMeters),
      spacing: '1',
      scale: '1',
    };
  });
  const [isTried, setTried] = useState(false);
  const field = (key: keyof typeof form): { value: string; onChange: (value: string) => void } => ({
    value: form[key],
    onChange: (value) => setForm({ ...form, [key]: value }),
  });

  const parameter = parameters.find(({ standard_name }) => standard_name === form.name);
  const unit = parameter?.units.find(({ id }) => id === form.unit)?.id;
  const [top, spacing] = [form.top, form.spacing].map(readDepth);
  const chosen = between(columns, Number(form.first), Number(form.last));
  const mapping =
    parameter && top !== undefined && spacing
      ? mapString(chosen, {
          parameter,
          unit: unit ?? '',
          firstDepthMeters: top * Number(form.scale),
          spacingMeters: spacing * Number(form.scale),
        })
      : undefined;

  const submit = (): void => {
    setTried(true);
    if (!mapping || !unit) return;

    onMap(mapping);
    onClose();
  };

  const columnOptions = columns.map(({ report: { name } }, index) => (
    <option key={index} value={index}>
      {name}
    </option>
  ));

  return (
    <FormDialog
      title="Map a sensor string"
      widthPx={600}
      description="Give a run of columns one parameter, at evenly spaced depths. You can change any depth afterwards."
      submitLabel={`Map ${counted(chosen.length, 'column')}`}
      onSubmit={submit}
      onClose={onClose}
    >
      <Grid gap={3} gridTemplateColumns="repeat(2, minmax(0, 1fr))">
        <SelectField label="Top sensor" data-autofocus {...field('first')}>
          {columnOptions}
        </SelectField>
        <SelectField label="Bottom sensor" {...field('last')}>
          {columnOptions}
        </SelectField>
        <SelectField label="Parameter" {...field('name')}>
          <ParameterOptions parameters={parameters.filter(({ submerged }) => submerged)} />
        </SelectField>
        <SelectField
          label="Unit"
          {...field('unit')}
          value={unit ?? ''}
          error={isTried && !unit ? 'Choose the file’s unit' : null}
        >
          <UnitOptions parameter={parameter} current={unit} />
        </SelectField>
      </Grid>
      <Grid gap={3} gridTemplateColumns="repeat(3, minmax(0, 1fr))">
        <TextField
          label="Top depth"
          inputMode="decimal"
          {...field('top')}
          error={top === undefined ? 'Enter 0 or more' : null}
        />
        <TextField
          label="Spacing"
          inputMode="decimal"
          {...field('spacing')}
          error={spacing ? null : 'Enter more than 0'}
        />
        <SelectField label="Measured in" {...field('scale')}>
          <option value={1}>Meters</option>
          <option value={METERS_PER_FOOT}>Feet</option>
        </SelectField>
      </Grid>

      {mapping && (
        <Box
          as="ol"
          aria-label="Depths"
          p={3}
          bg="paper"
          borderRadius="control"
          columnWidth="140px"
          textStyle="caption"
        >
          {shortened(chosen.map(({ report }) => report.name)).map((name) =>
            name === null ? (
              <li key="">…</li>
            ) : (
              <li key={name}>
                <Span color="muted">{name} at</Span> <b>{mapping[name]?.depth} m</b>
              </li>
            ),
          )}
        </Box>
      )}
    </FormDialog>
  );
}
