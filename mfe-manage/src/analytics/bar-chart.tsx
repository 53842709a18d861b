import type { DailyCounts } from '@tern/shared/contract';
import { formatTime } from '@tern/shared/domain';
import { Box, Flex, Stack, Text } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { nameDays, toBars, type Bar } from './bars';

export function BarChart({ name, counts }: { name: string; counts: DailyCounts }): ReactElement {
  const [pointedAt, setPointedAt] = useState<number>();
  const { bars, daysEach } = toBars(counts);
  const most = Math.max(...bars.map(({ count }) => count));
  const pointed = bars.find(({ first }) => first === pointedAt);
  const peak = bars.findLast(({ count }) => count === most);

  const say = (bar: Bar): string => `${nameDays(bar)}: ${bar.count.toLocaleString('en-US')}`;
  const counted = bars.filter(({ count }) => count > 0).map(say);
  const dateOf = (day: string): string => formatTime(Date.parse(day) / 1000, 'UTC', 'date');

  return (
    <Stack gap={1} mt="auto">
      <Text textStyle="caption" color="muted">
        {pointed
          ? say(pointed)
          : most > 0 && peak
            ? `Highest · ${say(peak)}`
            : 'None in this range'}
      </Text>
      <Flex
        role="img"
        aria-label={`${name}. ${counted.join('. ') || 'None'}`}
        h="96px"
        borderBottom="control"
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointedAt(undefined)}
      >
        {bars.map((bar) => (
          <Flex
            key={bar.first}
            flex={1}
            alignItems="flex-end"
            justifyContent="center"
            px="1px"
            _hover={{ bg: 'tint' }}
            onPointerEnter={() => setPointedAt(bar.first)}
          >
            {bar.count > 0 && (
              <Box
                w="full"
                maxW={10}
                minH="2px"
                bg="primary"
                borderTopRadius="2px"
                style={{ height: `${(100 * bar.count) / most}%` }}
              />
            )}
          </Flex>
        ))}
      </Flex>
      <Flex justifyContent="space-between" gap={2} textStyle="fine" color="muted">
        <span>{dateOf(counts.start_date)}</span>
        <span>
          {daysEach === 1 ? 'By day' : daysEach === 7 ? 'By week' : `By ${daysEach / 7} weeks`}
        </span>
        <span>{dateOf(counts.end_date)}</span>
      </Flex>
    </Stack>
  );
}
