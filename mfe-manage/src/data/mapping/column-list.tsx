import type { FileMapping, ParameterConfiguration } from '@tern/shared/contract';
import { matchesSearch } from '@tern/shared/domain';
import { CompactPager, SearchField, pageOf } from '@tern/shared/page';
import { Box, Button, Flex, Grid, Segmented, Span, Text, chakra } from '@tern/shared/ui';
import { MoveVertical } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { Column } from './column-choice';
import { ColumnRow, ROW_GRID } from './column-row';
import { StringDialog } from './string-dialog';

/** Each row offers the whole catalogue, so all of a wide file's would take seconds to draw. */
const PAGE_SIZE = 20;
const FEW_COLUMNS = 10;

interface View {
  search: string;
  page?: string | null;
  /** The columns that were not read when they were asked for. One stays while it is being mended. */
  only?: ReadonlySet<string>;
}

export interface ColumnListProps {
  columns: readonly Column[];
  parameters: readonly ParameterConfiguration[];
  /** Gets only the columns that change. */
  onMap: (mapping: FileMapping) => void;
}

export function ColumnList({ columns, parameters, onMap }: ColumnListProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const [isMappingString, setMappingString] = useState(false);
  const [{ search, page: asked = null, only }, setView] = useState<View>({ search: '' });
  const unread = columns.flatMap(({ report }) => (report.role === 'ignore' ? [report.name] : []));
  const found = [...columns.entries()].filter(
    ([, { report }]) => (!only || only.has(report.name)) && matchesSearch(search, [report.name]),
  );
  const page = pageOf(found, asked, PAGE_SIZE);
  const sensors = columns.filter(({ role }) => role === 'value' || role === 'ignore');

  const turnPage = (): void => {
    setView({ search, only, page: String(page.number + 1) });
    heading.current?.focus();
  };

  return (
    <Box>
      <Flex alignItems="center" justifyContent="space-between" flexWrap="wrap" gap={2} mb={3}>
        <Box>
          <chakra.h3 ref={heading} tabIndex={-1} outline="none" textStyle="cardTitle">
            Columns
          </chakra.h3>
          <Text textStyle="caption" color="muted">
            {columns.length - unread.length} of {columns.length} are read. Your choices are
            remembered for this platform’s next file.
          </Text>
        </Box>
        {sensors.length > 1 && (
          <Button onClick={() => setMappingString(true)}>
            <MoveVertical size={16} /> Map a sensor string
          </Button>
        )}
      </Flex>

      {(columns.length > FEW_COLUMNS || search || only) && (
        <Flex alignItems="center" flexWrap="wrap" gap={2} mb={3}>
          <SearchField
            label="Find a column"
            flex={{ base: '1 1 100%', md: '0 1 280px' }}
            value={search}
            onSearch={(text) => setView({ search: text, only })}
          />
          <Segmented
            label="Columns to list"
            mr="auto"
            options={[
              { value: 'all', label: 'All' },
              { value: 'unread', label: 'Not read' },
            ]}
            value={only ? 'unread' : 'all'}
            onChange={(value) =>
              setView({ search, only: value === 'unread' ? new Set(unread) : undefined })
            }
          />
          {page.count > 1 && (
            <CompactPager page={page} onChange={(turn) => setView({ search, only, ...turn })} />
          )}
        </Flex>
      )}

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
        {page.items.map(([index, column]) => (
          <ColumnRow
            key={index}
            column={column}
            parameters={parameters}
            onChange={(mapping) => onMap({ [column.report.name]: mapping })}
          />
        ))}
      </ul>
      {page.number < page.count && (
        <Button w="full" mt={1} onClick={turnPage}>
          Next columns
        </Button>
      )}
      {page.total === 0 && (
        <Text role="status" py={6} borderTop="divider" textAlign="center" color="muted">
          {search ? `No column matches “${search.trim()}”.` : 'Every column is read.'}
        </Text>
      )}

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
