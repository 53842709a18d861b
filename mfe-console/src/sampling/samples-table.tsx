import { formatPercent, type Finding, type OmicsKind } from '@tern/shared/domain';
import { FlagBadge } from '@tern/shared/platform';
import { Box, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { barName, namesFound, type Bar } from './bars';

export interface SamplesTableProps {
  /** Those in the window. */
  bars: Bar[];
  kind: OmicsKind;
  selected: Bar;
  onSelect: (bar: Bar) => void;
}

const TABLE = {
  '& th, & td': { px: 2.5, h: { base: 'touch', md: 8 }, textAlign: 'right', whiteSpace: 'nowrap' },
  '& td': { fontVariantNumeric: 'tabular-nums' },
  '& th:first-of-type': { position: 'sticky', left: 0, textAlign: 'left', bg: 'inherit' },
  '& tr': { bg: 'card' },
  '& tbody tr': { borderTop: 'divider' },
  '& tr:has([aria-pressed=true])': { bg: 'tint' },
} as const;

function cellText(found: Finding | undefined, kind: OmicsKind): string {
  if (!found) return '–';
  if (kind === 'toxin') return found.amount ?? '–';

  return found.percent === null ? '–' : formatPercent(found.percent);
}

/** The window's samples as numbers, newest first. */
export function SamplesTable({ bars, kind, selected, onSelect }: SamplesTableProps): ReactElement {
  const columns = namesFound(bars);

  return (
    <Box
      role="region"
      aria-label="Table of samples"
      tabIndex={0}
      overflowX="auto"
      border="divider"
      borderRadius="control"
    >
      <chakra.table w="full" textStyle="caption" css={TABLE}>
        <thead>
          <tr>
            <th>Sample</th>
            {columns.map(({ name, label }) => (
              <th key={name}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bars.toReversed().map((bar) => (
            <tr key={bar.key}>
              <th scope="row">
                <chakra.button
                  type="button"
                  h="full"
                  color="primary"
                  fontWeight={600}
                  cursor="pointer"
                  aria-pressed={bar.key === selected.key}
                  onClick={() => onSelect(bar)}
                >
                  {barName(bar)}
                </chakra.button>
              </th>
              {columns.map(({ name }) => {
                const found = bar.findings.find((one) => one.name === name);

                return (
                  <td key={name}>
                    {found && <FlagBadge flag={found.result.qartod} />} {cellText(found, kind)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </chakra.table>
    </Box>
  );
}
