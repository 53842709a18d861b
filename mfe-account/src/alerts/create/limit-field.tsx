import { withSymbol, type Unit } from '@tern/shared/domain';
import { Box, Flex, Input, Span, Stack, chakra } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useId, type ReactElement } from 'react';
import { SLIDER_STEP, parseLimit, type LimitDraft, type Range, type Side } from './limits';

const LABELS = { above: 'Above', below: 'Below' };
const THUMB_PX = 16;

export interface LimitFieldProps {
  side: Side;
  draft: LimitDraft;
  range: Range;
  unit: Unit;
  /** The latest reading in `unit`, where the slider rests until it has a value. */
  latest?: number;
  error?: string;
  onChange: (draft: LimitDraft) => void;
}

function Slider({ side, draft, range, unit, latest, onChange }: LimitFieldProps): ReactElement {
  const { min, max } = range;
  const value = parseLimit(draft.text) ?? latest ?? min;
  const share = latest === undefined ? -1 : (latest - min) / (max - min);

  return (
    <Box>
      <Box position="relative">
        {share >= 0 && share <= 1 && (
          <Box
            title="Latest reading"
            position="absolute"
            bottom={{ base: '4px', md: '-2px' }}
            ml="-4px"
            borderX="4px solid transparent"
            borderBottom="6px solid"
            borderBottomColor="accent"
            style={{ left: `calc(${THUMB_PX / 2}px + (100% - ${THUMB_PX}px) * ${share})` }}
          />
        )}
        <chakra.input
          type="range"
          aria-label={`${LABELS[side]} slider`}
          aria-valuetext={withSymbol(`${Number(value.toFixed(2))}`, unit)}
          min={min}
          max={max}
          step={SLIDER_STEP}
          value={value}
          onChange={({ target }) => onChange({ isOn: true, text: target.value })}
          position="relative"
          display="block"
          w="full"
          h={{ base: 10, md: 7 }}
          bg="transparent"
          accentColor={draft.isOn ? 'primary' : 'neutral'}
          cursor="pointer"
        />
      </Box>
      <Flex aria-hidden justifyContent="space-between" textStyle="fine" color="muted">
        <span>{withSymbol(`${min}`, unit)}</span>
        <span>{withSymbol(`${max}`, unit)}</span>
      </Flex>
    </Box>
  );
}

/** One limit. Typing or sliding checks its box. */
export function LimitField(props: LimitFieldProps): ReactElement {
  const { side, draft, range, unit, error, onChange } = props;
  const id = useId();

  return (
    <Stack
      layerStyle="tile"
      px={3.5}
      py={2.5}
      gap={1}
      {...(draft.isOn && { borderColor: 'primary' })}
    >
      <Flex alignItems="center" gap={2}>
        <chakra.label
          display="flex"
          alignItems="center"
          flex={1}
          gap={2.5}
          h="touch"
          fontWeight={700}
          cursor="pointer"
        >
          <chakra.input
            type="checkbox"
            boxSize={5}
            accentColor="primary"
            checked={draft.isOn}
            onChange={({ target }) => onChange({ ...draft, isOn: target.checked })}
          />
          {LABELS[side]}
        </chakra.label>
        <Input
          name={side}
          aria-label={`${LABELS[side]} value`}
          aria-describedby={`${id}-unit ${id}-error`}
          aria-invalid={error ? true : undefined}
          // A phone's decimal keypad may have no minus sign.
          inputMode={range.min < 0 ? 'text' : 'decimal'}
          autoComplete="off"
          maxLength={16}
          value={draft.text}
          onChange={({ target }) => onChange({ isOn: true, text: target.value })}
          w="104px"
          textAlign="right"
          fontSize="16px"
          fontWeight={700}
          color={draft.isOn ? 'ink' : 'muted'}
          _invalid={{ borderColor: 'fail', outlineColor: 'fail' }}
        />
        <Span id={`${id}-unit`} color="muted" textStyle="small" _empty={{ display: 'none' }}>
          {unit.symbol}
        </Span>
      </Flex>
      {Number.isFinite(range.max - range.min) && <Slider {...props} />}
      <Box id={`${id}-error`} _empty={{ display: 'none' }}>
        {error && <FormError isQuiet>{error}</FormError>}
      </Box>
    </Stack>
  );
}
