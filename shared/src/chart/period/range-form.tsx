import { Button, Flex, Grid, Input, Text, chakra } from '@tern/shared/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { FIRST_DAY, LAST_DAY } from './days';
import { rangeProblem, type CustomPeriod } from './period';

const FIELDS = [
  ['startDate', 'Start date'],
  ['endDate', 'End date'],
] as const;

/** The inside of the range picker's dropdown. */
export function RangeForm({
  period,
  onChange,
  children,
}: {
  period: CustomPeriod;
  onChange: (period: CustomPeriod) => void;
  children?: ReactNode;
}): ReactElement {
  const [days, setDays] = useState({ startDate: period.startDate, endDate: period.endDate });
  const [hasTried, setTried] = useState(false);
  const problem = rangeProblem(days.startDate, days.endDate);

  return (
    <chakra.form
      noValidate
      w="min(320px, 100vw - 80px)"
      p={2}
      onSubmit={(event) => event.preventDefault()}
    >
      <Grid gridTemplateColumns="repeat(auto-fit, minmax(148px, 1fr))" gap={2}>
        {FIELDS.map(([field, label]) => (
          <chakra.label key={field} textStyle="label">
            {label}
            <Input
              type="date"
              min={FIRST_DAY}
              max={LAST_DAY}
              mt={1}
              fontWeight={500}
              value={days[field]}
              onChange={({ target }) => setDays({ ...days, [field]: target.value })}
            />
          </chakra.label>
        ))}
      </Grid>

      {children}

      {hasTried && problem && (
        <Text role="alert" textStyle="label" color="fail" mt={2}>
          {problem}
        </Text>
      )}

      <Flex justifyContent="flex-end" gap={2} mt={3}>
        <Button data-closes>Cancel</Button>
        {/* Enter in a field clicks this button too. The click, not the submit, comes before the dropdown closes. */}
        <Button
          type="submit"
          variant="primary"
          data-closes={problem ? undefined : true}
          onClick={(event) => {
            event.preventDefault();
            if (problem) setTried(true);
            else onChange({ name: 'Custom', ...days });
          }}
        >
          OK
        </Button>
      </Flex>
    </chakra.form>
  );
}
