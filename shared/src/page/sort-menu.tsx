import { DROPDOWN_ROW, Dropdown, Span, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export interface SortMenuProps<Sort extends string> {
  sorts: readonly Sort[];
  labels: Record<Sort, string>;
  value: Sort;
  onChange: (sort: Sort) => void;
}

export function SortMenu<Sort extends string>({
  sorts,
  labels,
  value,
  onChange,
}: SortMenuProps<Sort>): ReactElement {
  const label = (
    <>
      <Span color="muted" fontWeight={500}>
        Sort
      </Span>{' '}
      {labels[value]}
    </>
  );

  return (
    <Dropdown align="end" px={3} gap={1.5} label={label}>
      <fieldset aria-label="Sort">
        {sorts.map((sort) => (
          <chakra.label key={sort} {...DROPDOWN_ROW}>
            <chakra.input
              type="radio"
              name="sort"
              boxSize={4}
              accentColor="primary"
              checked={sort === value}
              onChange={() => onChange(sort)}
            />
            {labels[sort]}
          </chakra.label>
        ))}
      </fieldset>
    </Dropdown>
  );
}
