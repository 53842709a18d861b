import type { ParameterConfiguration } from '@tern/shared/contract';
import { chosenUnit, counted, isPinned } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Span, chakra } from '@tern/shared/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { ParameterRow } from './parameter-row';

export interface ParameterGroupProps {
  title: string;
  configurations: readonly ParameterConfiguration[];
  /** The standard name that the person came for. Its group is open. */
  wanted: string | null;
  startsOpen: boolean;
}

/** A group that folds. Its heading counts the person's own choices, so that none is out of sight. */
export function ParameterGroup({
  title,
  configurations,
  wanted,
  startsOpen,
}: ParameterGroupProps): ReactElement {
  const preferences = usePreferences();
  const changed = configurations.filter(
    (one) => isPinned(one.standard_name, preferences) || chosenUnit(one, preferences),
  );

  return (
    <chakra.details
      open={startsOpen || configurations.some((one) => one.standard_name === wanted)}
      mb={-3.5}
      borderTop="divider"
      css={{ '&[open] > summary > svg': { rotate: '90deg' } }}
    >
      <chakra.summary
        display="flex"
        alignItems="center"
        gap={2}
        minH="touch"
        cursor="pointer"
        _hover={{ color: 'primary' }}
        css={{ '&::-webkit-details-marker': { display: 'none' } }}
      >
        <ChevronRight size={16} />
        <chakra.h3 textStyle="eyebrow" flex={1}>
          {title}
        </chakra.h3>
        <Span textStyle="caption" color="muted">
          {changed.length > 0 && `${changed.length} changed of `}
          {counted(configurations.length, 'parameter')}
        </Span>
      </chakra.summary>
      <chakra.ul
        display="grid"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}
        columnGap={8}
      >
        {configurations.map((one) => (
          <ParameterRow
            key={one.standard_name}
            configuration={one}
            isWanted={one.standard_name === wanted}
          />
        ))}
      </chakra.ul>
    </chakra.details>
  );
}
