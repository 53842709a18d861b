import type { IngestKey } from '@tern/shared/contract';
import { formatAge, formatTime } from '@tern/shared/domain';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { Box, Button, Flex, Span, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export interface KeyRowProps {
  ingestKey: IngestKey;
  onRevoke: () => void;
}

export function KeyRow({ ingestKey, onRevoke }: KeyRowProps): ReactElement {
  const { name, prefix, created_at, last_used_at, revoked_at } = ingestKey;
  const { timeZone } = usePreferences();
  const { nowSeconds } = useClock();
  const day = (time: string): string => formatTime(Date.parse(time) / 1000, timeZone, 'date');
  const use = last_used_at
    ? `Last used ${formatAge(Date.parse(last_used_at) / 1000, nowSeconds)}`
    : 'Never used';

  return (
    <Flex as="li" alignItems="center" gap={3} py={2.5} borderTop="divider">
      <Box flex={1} minW={0} overflowWrap="anywhere">
        <Text textStyle="label" color={revoked_at ? 'muted' : undefined}>
          {name}{' '}
          <Span
            fontFamily="ui-monospace, monospace"
            fontWeight={400}
            textStyle="caption"
            color="muted"
          >
            {prefix}…
          </Span>
        </Text>
        <Text textStyle="caption" color="muted">
          {revoked_at ? `Revoked ${day(revoked_at)}` : `Made ${day(created_at)}`} · {use}
        </Text>
      </Box>
      {!revoked_at && (
        <Button aria-label={`Revoke ${name}`} onClick={onRevoke}>
          Revoke
        </Button>
      )}
    </Flex>
  );
}
