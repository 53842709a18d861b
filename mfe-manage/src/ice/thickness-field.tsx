import { THICKNESS_UNITS } from '@tern/shared/domain';
import { Grid, Segmented } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import type { Thickness } from './draft';

const UNITS = THICKNESS_UNITS.map((value) => ({ value, label: value }));

export interface ThicknessFieldProps {
  label: string;
  value: Thickness;
  error?: string;
  onChange: (value: Thickness) => void;
}

export function ThicknessField({
  label,
  value,
  error,
  onChange,
}: ThicknessFieldProps): ReactElement {
  return (
    <Grid gridTemplateColumns="1fr 1fr" gap={3} alignItems="start">
      <TextField
        label={label}
        required
        inputMode="decimal"
        autoComplete="off"
        value={value.text}
        error={error}
        onChange={(text) => onChange({ ...value, text })}
      />
      <Segmented
        label={`Unit of ${label}`}
        // Level with the field, under its label.
        mt="27px"
        css={{ '& label': { px: 1, flexBasis: 0 } }}
        options={UNITS}
        value={value.unit}
        onChange={(unit) => onChange({ ...value, unit })}
      />
    </Grid>
  );
}
