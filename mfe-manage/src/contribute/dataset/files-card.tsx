import { formatFileSize } from '@tern/shared/domain';
import { Box, Button, Flex, Text } from '@tern/shared/ui';
import { FileDrop, ProgressBar } from '@tern/shared/ui/upload';
import { X } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Card } from '../../console/card';
import type { Publishing } from './use-publishing';

export function FilesCard({ files, sending, saving, add, remove }: Publishing): ReactElement {
  const drop = useRef<HTMLDivElement>(null);

  return (
    <Card title="Files" hint="They are offered for download as they are, and are not charted.">
      <Box ref={drop} inert={saving.isPending}>
        <FileDrop
          multiple
          label="Choose files, or drop them here"
          hint="Any kind. A file replaces one of the same name."
          onFiles={add}
        />
      </Box>
      {files.length > 0 && (
        <Box as="ul" mb={-2}>
          {files.map((file) => (
            <Flex
              as="li"
              key={file.filename}
              alignItems="center"
              gap={2}
              minH={14}
              py={1}
              borderTop="divider"
            >
              {sending?.filename === file.filename ? (
                <ProgressBar label={file.filename} share={sending.share} />
              ) : (
                <Box flex={1} minW={0} overflowWrap="anywhere">
                  <Text textStyle="label">{file.filename}</Text>
                  <Text textStyle="caption" color="muted">
                    {formatFileSize(file)} · {file.body ? 'To be uploaded' : 'Uploaded'}
                  </Text>
                </Box>
              )}
              <Button
                variant="ghost"
                shape="icon"
                color="muted"
                aria-label={`Remove ${file.filename}`}
                disabled={saving.isPending}
                onClick={() => {
                  remove(file.filename);
                  drop.current?.querySelector('input')?.focus();
                }}
              >
                <X size={18} />
              </Button>
            </Flex>
          ))}
        </Box>
      )}
    </Card>
  );
}
