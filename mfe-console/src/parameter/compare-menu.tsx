import { MAX_WORKSPACE_SERIES } from '@tern/shared/chart';
import { ChoiceRow } from '@tern/shared/page';
import { usePreferences } from '@tern/shared/runtime';
import { depthLabel, type Reading } from '@tern/shared/scene';
import { Box, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { ChipDropdown } from './chip-dropdown';
import { atEveryDepth, idOf } from './choice';

export interface CompareMenuProps {
  /** The platform's other quantities, and those of them that are on the chart. */
  others: readonly Reading[];
  added: readonly Reading[];
  seriesCount: number;
  onAdd: (added: readonly Reading[]) => void;
  /** Undefined for a direction or a profile, which has no usual range. */
  showsYears: boolean | undefined;
  onShowYears: (showsYears: boolean) => void;
}

export function CompareMenu(props: CompareMenuProps): ReactElement | null {
  const { others, added, seriesCount, onAdd, showsYears, onShowYears } = props;
  const { system } = usePreferences();
  const count = added.length + Number(showsYears ?? false);
  if (others.length === 0 && showsYears === undefined) return null;

  return (
    <ChipDropdown label={count > 0 ? `Compare (${count})` : 'Compare'}>
      <Box maxH="min(380px, 50vh)" overflowY="auto">
        {showsYears !== undefined && (
          <ChoiceRow checked={showsYears} onChange={onShowYears}>
            Other years
          </ChoiceRow>
        )}

        {others.length > 0 && (
          <Text textStyle="eyebrow" color="muted" px={3} pt={2} pb={1}>
            Up to {MAX_WORKSPACE_SERIES} series
          </Text>
        )}
        {others.map((one) => (
          <ChoiceRow
            key={idOf(one)}
            checked={added.includes(one)}
            disabled={!added.includes(one) && seriesCount >= MAX_WORKSPACE_SERIES}
            onChange={(adds) =>
              onAdd(adds ? [...added, one] : added.filter((kept) => kept !== one))
            }
          >
            {one.name}
            {atEveryDepth(one, others).length > 1 && `, ${depthLabel(one, system)}`}
          </ChoiceRow>
        ))}
      </Box>
    </ChipDropdown>
  );
}
