import { Dropdown, Flex, Notice, Segmented, Stack } from '@tern/shared/ui';
import { Calendar } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PERIOD_NAMES, formatPeriod, lastThirtyDays } from './period';
import { RangeForm } from './range-form';
import type { PeriodState } from './use-period';
import { WholeRecord } from './whole-record';

const OPTIONS = PERIOD_NAMES.map((name) => ({ value: name, label: name }));

/** The row above a chart. Its children stand at the row's far end. */
export function PeriodPicker({
  state: { period, problem, time, setPeriod },
  sources = [],
  inDigits,
  children,
}: {
  state: PeriodState;
  /** The range picker offers the whole record of their platforms. */
  sources?: readonly { obsDatasetId: number }[];
  /** Writes the custom range as MM-DD-YY. */
  inDigits?: boolean;
  children?: ReactNode;
}): ReactElement {
  const days = formatPeriod({ ...period, zoom: undefined }, time, inDigits);

  return (
    <Stack gap={3}>
      <Flex gap={2} flexWrap="wrap" alignItems="center">
        <Segmented
          label="Period"
          options={OPTIONS}
          value={period.name}
          onChange={(name) => setPeriod(name === 'Custom' ? lastThirtyDays(time) : { name })}
          flex={{ base: '1 1 0', sm: 'none' }}
          css={{ '& label': { px: { base: 1.5, sm: 3 } } }}
        />

        {period.name === 'Custom' && (
          <Flex order={{ base: 1, sm: 0 }} w={{ base: 'full', sm: 'auto' }}>
            <Dropdown
              aria-label={`Date range, ${days}`}
              px={3}
              label={
                <>
                  <Calendar size={16} /> {days}
                </>
              }
            >
              <RangeForm period={period} onChange={setPeriod}>
                <WholeRecord sources={sources} onChange={setPeriod} />
              </RangeForm>
            </Dropdown>
          </Flex>
        )}

        {children && (
          <Flex gap={2} ml="auto">
            {children}
          </Flex>
        )}
      </Flex>

      {problem && (
        <Notice>
          This link’s dates cannot be used. {problem} Showing {days} instead.
        </Notice>
      )}
    </Stack>
  );
}
