import { Box, Flex, Span, Stack, chakra } from '@tern/shared/ui';
import { Upload } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';

export interface FileDropProps {
  label: string;
  hint: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** The input lies unseen over the whole area, so the browser itself takes presses and drops. */
export function FileDrop({ label, hint, multiple, onFiles }: FileDropProps): ReactElement {
  const hintId = useId();
  const [isOver, setOver] = useState(false);

  return (
    <Stack
      position="relative"
      alignItems="center"
      gap={1.5}
      px={4}
      py={7}
      textAlign="center"
      bg={isOver ? 'tint' : 'paper'}
      border="control"
      borderStyle="dashed"
      borderRadius="control"
      _hover={{ bg: 'tint' }}
      css={{
        '&:has(:focus-visible)': {
          outline: '2px solid var(--tern-colors-primary)',
          outlineOffset: '2px',
        },
      }}
    >
      <Flex aria-hidden alignItems="center" gap={2} color="primary" fontWeight={700}>
        <Upload size={18} /> {label}
      </Flex>
      <Span id={hintId} textStyle="caption" color="muted">
        {hint}
      </Span>
      <chakra.input
        type="file"
        aria-label={label}
        aria-describedby={hintId}
        multiple={multiple}
        position="absolute"
        inset={0}
        boxSize="full"
        opacity={0}
        cursor="pointer"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];

          // Otherwise the same file could not be chosen again.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </Stack>
  );
}

/** `share` is from 0 to 1. Leave it out while there is no telling. */
export function ProgressBar({ label, share }: { label: string; share?: number }): ReactElement {
  const percent = share === undefined ? undefined : Math.floor(share * 100);

  return (
    <Stack gap={1} w="full" minW={0}>
      <Flex aria-hidden justifyContent="space-between" gap={3} textStyle="caption" color="muted">
        <Span truncate>{label}</Span>
        {percent !== undefined && <Span fontVariantNumeric="tabular-nums">{percent}%</Span>}
      </Flex>
      <Box
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        bg="well"
        borderRadius="full"
      >
        <Box
          h={1.5}
          bg="primary"
          borderRadius="full"
          opacity={percent === undefined ? 0.35 : 1}
          style={{ width: `${percent ?? 100}%` }}
        />
      </Box>
    </Stack>
  );
}
