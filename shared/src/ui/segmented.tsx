import { useId, type ReactElement, type ReactNode } from 'react';
import { Flex, chakra, type HTMLChakraProps } from './elements';

export interface SegmentedProps<Value extends string> extends Omit<
  HTMLChakraProps<'div'>,
  'onChange'
> {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of radio buttons. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
  ...rest
}: SegmentedProps<Value>): ReactElement {
  const name = useId();

  return (
    <Flex role="radiogroup" aria-label={label} bg="well" borderRadius="control" p="3px" {...rest}>
      {options.map((option) => (
        <chakra.label
          key={option.value}
          position="relative"
          display="flex"
          alignItems="center"
          justifyContent="center"
          gap={1.5}
          flex="1 1 auto"
          h={{ base: '38px', md: '34px' }}
          px={3}
          borderRadius="8px"
          textStyle="label"
          whiteSpace="nowrap"
          {...(option.value === value && { bg: 'ink', color: 'card' })}
          css={{
            '&:has(:focus-visible)': {
              outline: '2px solid var(--tern-colors-primary)',
              outlineOffset: '2px',
            },
          }}
        >
          <chakra.input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            position="absolute"
            inset="-3px 0"
            w="full"
            h="calc(100% + 6px)"
            opacity={0}
            cursor="pointer"
          />
          {option.label}
        </chakra.label>
      ))}
    </Flex>
  );
}
