import type { DatasetPage } from '@tern/shared/contract';
import { OTHER_WATERS, isGreatLake } from '@tern/shared/domain';
import { Button, Flex, Span, Stack, Text, chakra } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';

const SHOWN_AT_FIRST = 12;

export interface FilterChipsProps {
  facets: DatasetPage['facets'];
  filters: readonly string[];
  onChange: (filters: string[]) => void;
}

interface ChipsProps extends Omit<FilterChipsProps, 'facets'> {
  name: string;
  all: DatasetPage['facets']['water'];
}

function Chips({ name, all, filters, onChange }: ChipsProps): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const shown = all.filter(
    ({ filter }, index) => isOpen || index < SHOWN_AT_FIRST || filters.includes(filter),
  );
  const toggle = (filter: string): void =>
    onChange(
      filters.includes(filter) ? filters.filter((other) => other !== filter) : [...filters, filter],
    );

  if (all.length === 0) return null;
  return (
    <Stack role="group" aria-label={name} gap={2}>
      <Text textStyle="eyebrow" color="muted">
        {name}
      </Text>
      <Flex gap={1.5} flexWrap="wrap">
        {shown.map(({ filter, label, count }) => (
          <Button
            key={filter}
            variant="chip"
            maxW="full"
            title={label}
            aria-pressed={filters.includes(filter)}
            onClick={() => toggle(filter)}
          >
            <Span truncate>{label}</Span>{' '}
            <Span fontWeight={500} color={filters.includes(filter) ? undefined : 'muted'}>
              {count}
            </Span>
          </Button>
        ))}
        {all.length > SHOWN_AT_FIRST && (
          <Button
            variant="chip"
            color="primary"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? 'Show fewer' : `Show all ${all.length}`}
          </Button>
        )}
      </Flex>
    </Stack>
  );
}

export function FilterChips({ facets, ...props }: FilterChipsProps): ReactElement {
  const groups = {
    Lake: facets.water.filter(({ filter }) => isGreatLake(filter)),
    [OTHER_WATERS]: facets.water.filter(({ filter }) => !isGreatLake(filter)),
    Type: facets.kind,
    Organization: facets.organization,
  };

  return (
    <Stack as="section" aria-label="Filters" layerStyle="card" gap={4} p={4} minW={0}>
      <Flex alignItems="center" justifyContent="space-between" h={6}>
        <chakra.h2 textStyle="cardTitle">Filters</chakra.h2>
        {props.filters.length > 0 && (
          <Button variant="ghost" color="primary" px={2} mr={-2} onClick={() => props.onChange([])}>
            Clear
          </Button>
        )}
      </Flex>
      {Object.entries(groups).map(([name, all]) => (
        <Chips key={name} name={name} all={all} {...props} />
      ))}
    </Stack>
  );
}
