import type { ErddapVariable, ParameterConfiguration } from '@tern/shared/contract';
import { Box, Grid, Input, Text } from '@tern/shared/ui';
import { Select } from '@tern/shared/ui/fields';
import type { ReactElement } from 'react';
import { RowNote } from '../parts/rows';
import type { Choices } from './erddap-request';

export interface VariableRowProps {
  variable: ErddapVariable;
  catalog: ParameterConfiguration[];
  choice: Choices[string] | undefined;
  onChange: (choice: Choices[string]) => void;
}

/** How one variable would be read, with the ways to correct that. */
export function VariableRow({
  variable,
  catalog,
  choice,
  onChange,
}: VariableRowProps): ReactElement {
  const { name, reason, depth_variable } = variable;
  const standardName =
    choice === null ? '' : (choice?.standard_name ?? variable.standard_name ?? '');
  const units = catalog.find((entry) => entry.standard_name === standardName)?.units;
  const unit = [choice?.unit, variable.unit].find((id) => units?.some((one) => one.id === id));

  return (
    <Grid
      as="li"
      gridTemplateColumns={{ base: '1fr 1fr', md: 'minmax(0, 1fr) 220px 100px 100px' }}
      alignItems="center"
      gap={2}
      py={2}
      borderTop="divider"
    >
      <Box gridColumn={{ base: 'span 2', md: 'auto' }} minW={0}>
        <Text textStyle="label">{name}</Text>
        {reason && <RowNote>Not read: {reason}</RowNote>}
        {depth_variable && <RowNote>Its depth is in {depth_variable}</RowNote>}
      </Box>
      <Select
        gridColumn={{ base: 'span 2', md: 'auto' }}
        aria-label={`Parameter of ${name}`}
        value={standardName}
        onChange={({ target }) => onChange(target.value ? { standard_name: target.value } : null)}
      >
        <option value="">Leave out</option>
        {catalog.map((entry) => (
          <option key={entry.standard_name} value={entry.standard_name}>
            {entry.display_name.en}
          </option>
        ))}
      </Select>
      {units && (
        <>
          <Select
            aria-label={`Unit of ${name}`}
            value={unit ?? ''}
            onChange={({ target }) => onChange({ ...choice, unit: target.value })}
          >
            <option value="" disabled>
              Unit
            </option>
            {units.map(({ id, symbol }) => (
              <option key={id} value={id}>
                {symbol || id}
              </option>
            ))}
          </Select>
          <Input
            type="number"
            min={0}
            step="any"
            aria-label={`Depth of ${name}, in meters`}
            placeholder={variable.depth === null ? 'Depth, m' : `${variable.depth} m`}
            value={choice?.depth ?? ''}
            onChange={({ target }) =>
              onChange({ ...choice, depth: target.value ? Number(target.value) : undefined })
            }
          />
        </>
      )}
    </Grid>
  );
}
