import { VisuallyHidden, chakra } from '@tern/shared/ui';
import { useId, type ReactElement, type ReactNode } from 'react';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** Left out on a phone, where another cell says it. */
  isWideOnly?: boolean;
}

export interface ChoiceTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  idOf: (row: Row) => number;
  nameOf: (row: Row) => string;
  isDisabled?: (row: Row) => boolean;
  chosenId: number | undefined;
  onChoose: (row: Row) => void;
}

/** A table with a radio button in each row. A press anywhere on the row chooses it. */
export function ChoiceTable<Row>(props: ChoiceTableProps<Row>): ReactElement {
  const { label, columns, rows, idOf, nameOf, isDisabled, chosenId, onChoose } = props;
  const name = useId();

  return (
    <chakra.table
      aria-label={label}
      w="full"
      textAlign="left"
      textStyle="small"
      css={{ '& :is(th, td)': { px: 2, py: 1 } }}
    >
      <chakra.thead position="sticky" top={0} bg="card" textStyle="caption" color="muted">
        <chakra.tr h={9} whiteSpace="nowrap">
          <chakra.th scope="col" w={9}>
            <VisuallyHidden>Choose</VisuallyHidden>
          </chakra.th>
          {columns.map(({ heading, isWideOnly }) => (
            <chakra.th key={heading} scope="col" hideBelow={isWideOnly ? 'md' : undefined}>
              {heading}
            </chakra.th>
          ))}
        </chakra.tr>
      </chakra.thead>
      <tbody>
        {rows.map((row) => {
          const isChosen = idOf(row) === chosenId;
          const disabled = isDisabled?.(row) ?? false;

          return (
            <chakra.tr
              key={idOf(row)}
              h={12}
              borderTop="divider"
              bg={isChosen ? 'tint' : undefined}
              {...(disabled
                ? { color: 'muted' }
                : { cursor: 'pointer', _hover: { bg: 'tint' }, onClick: () => onChoose(row) })}
            >
              <td>
                <chakra.input
                  type="radio"
                  name={name}
                  aria-label={nameOf(row)}
                  checked={isChosen}
                  disabled={disabled}
                  onChange={() => onChoose(row)}
                  display="block"
                  boxSize="18px"
                  accentColor="primary"
                  cursor="inherit"
                />
              </td>
              {columns.map(({ heading, cell, isWideOnly }) => (
                <chakra.td
                  key={heading}
                  hideBelow={isWideOnly ? 'md' : undefined}
                  whiteSpace={heading === 'Name' ? undefined : 'nowrap'}
                >
                  {cell(row)}
                </chakra.td>
              ))}
            </chakra.tr>
          );
        })}
      </tbody>
    </chakra.table>
  );
}
