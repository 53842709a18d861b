import { Dropdown, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { ChoiceRow } from './choice-row';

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
          <ChoiceRow
            key={sort}
            type="radio"
            name="sort"
            checked={sort === value}
            onChange={() => onChange(sort)}
          >
            {labels[sort]}
          </ChoiceRow>
        ))}
      </fieldset>
    </Dropdown>
  );
}
