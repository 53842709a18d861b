import { OMICS_NAMES, omicsLabel } from '@tern/shared/domain';
import { useSwitch } from '@tern/shared/runtime';
import { Flex, Segmented, Stack, chakra } from '@tern/shared/ui';
import { Select } from '@tern/shared/ui/fields';
import { useId, type ReactElement } from 'react';
import { DateRange } from './date-range';
import { useOmicsFilter } from './use-omics';

const KINDS = [
  { value: 'organism', label: 'Organism' },
  { value: 'toxin', label: 'Toxin' },
] as const;

/** The layer's controls, with no frame. */
export function OmicsPanel(): ReactElement {
  const id = useId();
  const hasToxins = useSwitch('omicsToxins');
  const state = useOmicsFilter();
  const { filter, change } = state;
  const names = OMICS_NAMES[filter.kind];

  return (
    <Stack gap={2}>
      <Stack gap={1.5}>
        <chakra.label htmlFor={id} textStyle="label">
          Filter By
        </chakra.label>
        <Flex gap={2}>
          {hasToxins && (
            <Segmented
              label="Organism or toxin"
              options={KINDS}
              value={filter.kind}
              onChange={(kind) => change({ kind, name: null })}
            />
          )}
          <Select
            flex={1}
            id={id}
            value={filter.name ?? ''}
            onChange={({ target }) =>
              change({ name: names.find((name) => name === target.value) ?? null })
            }
          >
            <option value="">All</option>
            {names.map((name) => (
              <option key={name} value={name}>
                {omicsLabel(name)}
              </option>
            ))}
          </Select>
        </Flex>
      </Stack>

      <DateRange {...state} />
    </Stack>
  );
}
