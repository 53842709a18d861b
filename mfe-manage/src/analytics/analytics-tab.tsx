import { DAY_SECONDS, dayAt } from '@tern/shared/domain';
import { useAddressState } from '@tern/shared/page';
import { useClock } from '@tern/shared/runtime';
import { Flex, Grid, Notice, Segmented, Text, chakra } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import type { TabProps } from '../console/tab-props';
import { CountCard } from './count-card';

const CARDS = [
  { kind: 'views', title: 'Views', hint: 'Times it was opened on the map or in the data console' },
  { kind: 'downloads', title: 'Downloads', hint: 'CSV files, season files and ERDDAP requests' },
  { kind: 'favorites', title: 'Favorites', hint: 'Saved in this range, and still kept' },
  { kind: 'alerts', title: 'Alerts', hint: 'Set on its readings in this range, and still kept' },
] as const;

const YEAR_DAYS = 365;
const PRESETS = [
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
  { value: String(YEAR_DAYS), label: 'Last year' },
];

type End = 'startDate' | 'endDate';

/** A year that is half typed, such as 0020, is not yet a day. */
function asDay(text: string | null): string | undefined {
  return text && /^(19|20|21)\d\d-\d\d-\d\d$/.test(text) && Date.parse(text) ? text : undefined;
}

function startOf(days: number, endDate: string): string {
  return dayAt(Date.parse(endDate) / 1000 - (days - 1) * DAY_SECONDS, 'UTC');
}

export function AnalyticsTab({ platform }: TabProps): ReactElement {
  const [query, change] = useAddressState();
  const [typed, setTyped] = useState<Partial<Record<End, string>>>({});
  const today = dayAt(useClock().nowSeconds, 'UTC');

  const endDate = asDay(query.get('endDate')) ?? today;
  const range = {
    startDate: asDay(query.get('startDate')) ?? startOf(YEAR_DAYS, endDate),
    endDate,
  };
  const preset = PRESETS.find(
    ({ value }) => endDate === today && range.startDate === startOf(Number(value), today),
  );

  const field = (end: End, label: string): ReactElement => (
    <TextField
      type="date"
      label={label}
      max={today}
      value={typed[end] ?? range[end]}
      onChange={(text) => {
        setTyped({ [end]: text });
        change({ [end]: asDay(text) ?? null });
      }}
      onBlur={() => setTyped({})}
    />
  );

  return (
    <>
      <Flex alignItems="flex-end" gap={3} flexWrap="wrap">
        <chakra.h2 textStyle="title" flex="1 1 auto" pb={{ md: 1 }}>
          Analytics
        </chakra.h2>
        <Grid
          gap={3}
          gridTemplateColumns="repeat(2, minmax(0, 1fr))"
          w={{ base: 'full', md: '320px' }}
        >
          {field('startDate', 'Start date')}
          {field('endDate', 'End date')}
        </Grid>
        <Segmented
          label="Range"
          flex={{ base: 1, md: 'none' }}
          options={PRESETS}
          value={preset?.value ?? ''}
          onChange={(days) => change({ startDate: startOf(Number(days), today), endDate: null })}
        />
      </Flex>

      {range.startDate > endDate ? (
        <Notice role="alert">The start date must not be after the end date.</Notice>
      ) : (
        <Grid
          gap={4}
          gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
        >
          {CARDS.map((card) => (
            <CountCard
              key={card.kind}
              {...card}
              obsDatasetId={platform.obs_dataset_id}
              range={range}
            />
          ))}
        </Grid>
      )}
      <Text textStyle="caption" color="muted">
        Days are in UTC. Views and downloads are kept only as a count for each day: no addresses,
        ids or cookies.
      </Text>
    </>
  );
}
