import type { FileMapping, ParameterConfiguration } from '@tern/shared/contract';
import { Box, Button, Flex, Grid, Span, Text, chakra } from '@tern/shared/ui';
import { MoveVertical } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Column } from './column-choice';
import { ColumnRow, ROW_GRID } from './column-row';
import { StringDialog } from './string-dialog';

export interface ColumnListProps {
  columns: readonly Column[];
  parameters: readonly ParameterConfiguration[];
  /** Gets only the columns that change. */
  onMap: (mapping: FileMapping) => void;
}

export function ColumnList({ columns, parameters, onMap }: ColumnListProps): ReactElement {
  const [isMappingString, setMappingString] = useState(false);
  const readCount = columns.filter(({ report }) => report.role !== 'ignore').length;
  const sensors = columns.filter(({ role }) => role === 'value' || role === 'ignore');

  return (
    <Box>
      <Flex alignItems="center" justifyContent="space-between" flexWrap="wrap" gap={2} mb={3}>
        <Box>
          <chakra.h3 textStyle="cardTitle">Columns</chakra.h3>
          <Text textStyle="caption" color="muted">
            {readCount} of {columns.length} are read. Your choices are remembered for this
            platform’s next file.
          </Text>
        </Box>
        {sensors.length > 1 && (
          <Button onClick={() => setMappingString(true)}>
            <MoveVertical size={16} /> Map a sensor string
          </Button>
        )}
      </Flex>

      <Grid
        aria-hidden
        {...ROW_GRID}
        display={{ base: 'none', lg: 'grid' }}
        pb={1.5}
        textStyle="caption"
        fontWeight={700}
        color="muted"
      >
        <span>In the file</span>
        <span>Read as</span>
        <span>Unit</span>
        <span>Depth (m)</span>
        <Span pl={2}>Result</Span>
      </Grid>
      <ul aria-label="Columns">
        {columns.map((column, index) => (
          <ColumnRow
            key={index}
            column={column}
            parameters={parameters}
            onChange={(mapping) => onMap({ [column.report.name]: mapping })}
          />
        ))}
      </ul>

      {isMappingString && (
        <StringDialog
          columns={sensors}
          parameters={parameters}
          onMap={onMap}
          onClose={() => setMappingString(false)}
        />
      )}
    </Box>
  );
}
