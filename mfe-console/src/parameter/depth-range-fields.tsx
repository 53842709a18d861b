import type { DepthRange } from '@tern/shared/chart';
import { depthUnit } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Button, Flex, Grid, Input, Stack, Text, chakra } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { depthRangeProblem, readNumber } from './depth-range';

const FIELDS = [
  ['minDepth', 'Minimum depth'],
  ['maxDepth', 'Maximum depth'],
] as const;
const STEP_METERS = 0.01;

export interface DepthRangeFieldsProps {
  initial: DepthRange;
  deepestMeters: number;
  /** Why a range in good order still cannot be used. */
  refusal: (range: DepthRange) => string | null;
  onChange: (range: DepthRange) => void;
}

/** The inside of the depth range's dropdown. Its fields are in the viewer's unit. */
export function DepthRangeFields(props: DepthRangeFieldsProps): ReactElement {
  const { initial, deepestMeters, refusal, onChange } = props;
  const { symbol, meters } = depthUnit(usePreferences().system);
  const toText = (depthMeters: number): string => String(Number((depthMeters / meters).toFixed(2)));
  const toMeters = (text: string): number => Number((readNumber(text) * meters).toFixed(2));

  const [texts, setTexts] = useState({
    minDepth: toText(initial.minDepth),
    maxDepth: toText(initial.maxDepth),
  });
  const range = { minDepth: toMeters(texts.minDepth), maxDepth: toMeters(texts.maxDepth) };
  const problem = depthRangeProblem(range) ?? refusal(range);

  return (
    <chakra.form
      noValidate
      w="min(300px, 100vw - 80px)"
      p={2}
      onSubmit={(event) => event.preventDefault()}
    >
      <Grid gridTemplateColumns="1fr 1fr" gap={3}>
        {FIELDS.map(([field, label]) => (
          <Stack key={field} gap={1} minW={0}>
            <chakra.label textStyle="caption" fontWeight={600}>
              {label} ({symbol})
              <Input
                inputMode="decimal"
                mt={1}
                value={texts[field]}
                onChange={({ target }) => setTexts({ ...texts, [field]: target.value })}
              />
            </chakra.label>
            <chakra.input
              type="range"
              aria-label={`${label} slider`}
              aria-valuetext={`${texts[field]} ${symbol}`}
              min={0}
              max={deepestMeters}
              step={STEP_METERS}
              h={8}
              accentColor="primary"
              value={range[field] || 0}
              onChange={({ target }) =>
                setTexts({ ...texts, [field]: toText(target.valueAsNumber) })
              }
            />
          </Stack>
        ))}
      </Grid>

      {problem && (
        <Text role="alert" textStyle="label" color="fail" mt={1}>
          {problem}
        </Text>
      )}

      <Flex justifyContent="flex-end" gap={2} mt={2}>
        <Button data-closes>Cancel</Button>
        <Button
          type="submit"
          variant="primary"
          data-closes
          disabled={Boolean(problem)}
          onClick={(event) => {
            event.preventDefault();
            onChange(range);
          }}
        >
          OK
        </Button>
      </Flex>
    </chakra.form>
  );
}
