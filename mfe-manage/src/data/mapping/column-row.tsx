import type { ColumnMapping, ColumnRole, ParameterConfiguration } from '@tern/shared/contract';
import { counted } from '@tern/shared/domain';
import { Box, Flex, Grid, Span, Text, chakra } from '@tern/shared/ui';
import { Select } from '@tern/shared/ui/fields';
import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { withParameter, withValues, type Column } from './column-choice';
import { DepthInput } from './depth-input';
import { ParameterOptions, ROLE_LABELS, UnitOptions } from './options';
import { isOutranked, plainWords } from './plain-words';

export const ROW_GRID = {
  gap: 2,
  gridTemplateColumns: {
    base: 'repeat(2, minmax(0, 1fr))',
    lg: 'minmax(0, 3fr) minmax(0, 4fr) 104px 92px minmax(0, 5fr)',
  },
};
const WHOLE_LINE = { base: '1 / -1', lg: 'auto' };

export interface ColumnRowProps {
  column: Column;
  parameters: readonly ParameterConfiguration[];
  onChange: (mapping: ColumnMapping) => void;
}

function Outcome({ column, onChange }: Omit<ColumnRowProps, 'parameters'>): ReactElement {
  const { role, values, reason, note } = column.report;
  const said = [reason, note].filter(Boolean).join(' ');
  const isLacking = role === 'ignore' && column.role !== 'ignore';
  const [Icon, color] = isLacking
    ? [TriangleAlert, 'suspectInk']
    : role === 'ignore'
      ? [CircleDashed, 'muted']
      : [CircleCheck, 'pass'];

  return (
    <Flex gridColumn={WHOLE_LINE} gap={2} pl={{ lg: 2 }} textStyle="caption" color="muted">
      <Box asChild flexShrink={0} mt={0.5} color={color}>
        <Icon size={16} />
      </Box>
      <Text minW={0}>
        {role !== 'ignore' && `${values ? counted(values, 'reading') : 'Read'}. `}
        {plainWords(said)}{' '}
        {isOutranked(said) && (
          <chakra.button
            type="button"
            color="primary"
            fontWeight={600}
            textDecoration="underline"
            cursor="pointer"
            onClick={() => onChange({ ...column.mapping, overrule: true })}
          >
            The file is wrong: use mine
          </chakra.button>
        )}
      </Text>
    </Flex>
  );
}

export function ColumnRow({ column, parameters, onChange }: ColumnRowProps): ReactElement {
  const { report, role, parameter, unit } = column;
  const { name, example } = report;

  const choose = (value: string): void => {
    const picked = parameters.find(({ standard_name }) => standard_name === value);

    onChange(picked ? withParameter(column, picked) : { role: value.slice(1) as ColumnRole });
  };

  return (
    <Grid
      as="li"
      {...ROW_GRID}
      alignItems="center"
      py={{ base: 3, lg: 1.5 }}
      borderTop="divider"
      overflowWrap="anywhere"
    >
      <Box gridColumn={WHOLE_LINE}>
        <Span textStyle="label">{name}</Span>
        <Text textStyle="fine" color="muted" truncate>
          {example}
        </Text>
      </Box>
      <Select
        aria-label={`Read ${name} as`}
        gridColumn={WHOLE_LINE}
        color={role === 'ignore' ? 'muted' : undefined}
        value={parameter?.standard_name ?? `:${role}`}
        onChange={({ target }) => choose(target.value)}
      >
        <option value=":ignore">Not imported</option>
        <optgroup label="Parameters">
          <ParameterOptions parameters={parameters} />
        </optgroup>
        <optgroup label="When, where and what">
          {Object.entries(ROLE_LABELS).map(([value, label]) => (
            <option key={value} value={`:${value}`}>
              {label}
            </option>
          ))}
        </optgroup>
      </Select>

      <Box _empty={{ display: { base: 'none', lg: 'block' } }}>
        {(parameter || role === 'depth' || role === 'height') && (
          <Select
            aria-label={`Unit of ${name}`}
            value={unit ?? ''}
            onChange={({ target }) => onChange(withValues(column, { unit: target.value }))}
          >
            <UnitOptions parameter={parameter} current={unit} />
          </Select>
        )}
      </Box>
      <Box _empty={{ display: { base: 'none', lg: 'block' } }}>
        {parameter?.submerged && (
          <DepthInput
            label={`Depth of ${name} in meters`}
            depthMeters={column.depthMeters}
            onChange={(depth) => onChange(withValues(column, { depth }))}
          />
        )}
      </Box>
      <Outcome column={column} onChange={onChange} />
    </Grid>
  );
}
