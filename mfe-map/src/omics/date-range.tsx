import { Grid, Flex, chakra } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { Calendar } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDay, parseDay, type Day } from './dates';
import { dateProblem, type DateField } from './filter';
import type { OmicsFilterState } from './use-omics';

const LABELS = { startDate: 'Start Date', endDate: 'End Date' } as const;
const FIELDS = ['startDate', 'endDate'] as const;

/** What was typed and is not applied. `isDone` once the field has been left, or Enter pressed. */
type Drafts = Partial<Record<DateField, { text: string; isDone: boolean }>>;

/** The browser's own calendar, for a pointer. The keyboard types in the field beside it. */
function DayPicker(props: { day: Day; today: Day; onPick: (day: Day) => void }): ReactElement {
  return (
    <Flex
      aria-hidden
      position="relative"
      alignItems="center"
      justifyContent="center"
      boxSize={{ base: 'touch', md: 'control' }}
      color="muted"
    >
      <Calendar size={16} />
      <chakra.input
        type="date"
        tabIndex={-1}
        value={props.day}
        max={props.today}
        onClick={({ currentTarget }) => currentTarget.showPicker?.()}
        onChange={({ target }) => target.value && props.onPick(target.value)}
        position="absolute"
        inset={0}
        boxSize="full"
        opacity={0}
        cursor="pointer"
      />
    </Flex>
  );
}

/** A date that is refused stays as it was typed, with the reason, while the map keeps the last good range. */
export function DateRange({ filter, today, change }: OmicsFilterState): ReactElement {
  const [drafts, setDrafts] = useState<Drafts>({});
  const applied = `${filter.startDate} ${filter.endDate}`;
  const [lastApplied, setLastApplied] = useState(applied);

  if (applied !== lastApplied) {
    setLastApplied(applied);
    setDrafts({});
  }

  const dayIn = (from: Drafts, field: DateField): Day | null =>
    from[field] ? parseDay(from[field].text) : filter[field];
  const rangeOf = (from: Drafts): Record<DateField, Day> => ({
    startDate: dayIn(from, 'startDate') ?? filter.startDate,
    endDate: dayIn(from, 'endDate') ?? filter.endDate,
  });
  const problemIn = (from: Drafts, field: DateField): string | null =>
    dayIn(from, field) ? dateProblem(field, rangeOf(from), today) : 'Enter a date as MM-DD-YY.';

  function finish(field: DateField, text = drafts[field]?.text): void {
    if (text === undefined) return;

    const next = { ...drafts, [field]: { text, isDone: true } };
    const isValid = FIELDS.every((one) => !problemIn(next, one));

    setDrafts(isValid ? {} : next);
    if (isValid) change(rangeOf(next));
  }

  return (
    <Grid gridTemplateColumns="1fr 1fr" gap={2} alignItems="start">
      {FIELDS.map((field) => (
        <TextField
          key={field}
          label={LABELS[field]}
          placeholder="MM-DD-YY"
          autoComplete="off"
          enterKeyHint="done"
          value={drafts[field]?.text ?? formatDay(filter[field])}
          error={drafts[field]?.isDone ? problemIn(drafts, field) : null}
          onChange={(text) => setDrafts({ ...drafts, [field]: { text, isDone: false } })}
          onBlur={() => finish(field)}
          onKeyDown={({ key }) => key === 'Enter' && finish(field)}
          end={
            <DayPicker
              day={filter[field]}
              today={today}
              onPick={(day) => finish(field, formatDay(day))}
            />
          }
        />
      ))}
    </Grid>
  );
}
