import { FlagBadge, ReadingAge, ReadingValue } from '@tern/shared/platform';
import type { Reading } from '@tern/shared/scene';
import { Flex, Span, Stack } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export function LatestReading({ reading }: { reading: Reading | undefined }): ReactElement {
  return (
    <Flex
      role="group"
      aria-label="Latest reading"
      alignItems="center"
      justifyContent="space-between"
      gap={3}
      px={3.5}
      py={2.5}
      bg="tint"
      borderRadius="control"
    >
      <Stack textStyle="caption">
        <Span textStyle="label">Latest reading</Span>
        {reading && (
          <Flex columnGap={2} flexWrap="wrap">
            <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />
            <FlagBadge flag={reading.qartod} />
          </Flex>
        )}
      </Stack>
      {reading ? (
        <ReadingValue value={reading.value} unit={reading.unit} qualifier={reading.qualifier} />
      ) : (
        <Span color="muted">None yet</Span>
      )}
    </Flex>
  );
}
