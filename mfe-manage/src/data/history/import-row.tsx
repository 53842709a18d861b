import type { ImportRecord } from '@tern/shared/contract';
import { counted, formatTime } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Box, Button, Flex, Text } from '@tern/shared/ui';
import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';

function outcome(record: ImportRecord): string {
  const { state, accepted, replaced, rejected_count: rejected } = record;

  if (state === 'running') return `Storing, ${Math.floor(record.progress * 100)}%`;
  if (state === 'undoing') return 'Being undone';
  if (state === 'undone') return 'Undone';
  if (state === 'failed') return `Failed, and nothing was kept. ${record.failure ?? ''}`;

  return [
    counted(accepted, 'new reading'),
    replaced > 0 && `${replaced.toLocaleString('en-US')} replaced`,
    rejected > 0 && `${rejected.toLocaleString('en-US')} rejected`,
  ]
    .filter(Boolean)
    .join(', ');
}

export interface ImportRowProps {
  record: ImportRecord;
  onReport: () => void;
  onUndo?: () => void;
}

export function ImportRow({ record, onReport, onUndo }: ImportRowProps): ReactElement {
  const { filename, state, created_at, ingest_key_id } = record;
  const { timeZone } = usePreferences();

  return (
    <Flex as="li" alignItems="center" flexWrap="wrap" gap={2} py={2.5} borderTop="divider">
      <Box flex="1 1 220px" minW={0} overflowWrap="anywhere">
        <Text textStyle="label">{filename}</Text>
        <Text textStyle="caption" color={state === 'failed' ? 'fail' : 'muted'}>
          {outcome(record)} · {formatTime(Date.parse(created_at) / 1000, timeZone, 'dated')}
          {ingest_key_id !== null && ' · Sent with a key'}
        </Text>
      </Box>
      <Flex gap={2}>
        <Button aria-label={`Report of ${filename}`} onClick={onReport}>
          Report
        </Button>
        {state === 'done' && onUndo && (
          <Button aria-label={`Undo ${filename}`} onClick={onUndo}>
            <Undo2 size={16} /> Undo
          </Button>
        )}
      </Flex>
    </Flex>
  );
}
