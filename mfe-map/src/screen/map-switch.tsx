import { Span, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export interface MapSwitchProps extends Omit<HTMLChakraProps<'button'>, 'onChange'> {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function MapSwitch({ isOn, onChange, children, ...style }: MapSwitchProps): ReactElement {
  return (
    <chakra.button
      type="button"
      role="switch"
      aria-checked={isOn}
      display="inline-flex"
      alignItems="center"
      flexShrink={0}
      gap={1.5}
      h={{ base: 'touch', md: 8 }}
      px={2}
      borderRadius="full"
      fontSize="13px"
      fontWeight={600}
      cursor="pointer"
      onClick={() => onChange(!isOn)}
      {...style}
    >
      {children}
      <Span display="flex" w={7} p={0.5} borderRadius="full" bg={isOn ? 'primary' : 'border'}>
        <Span
          boxSize={3}
          borderRadius="full"
          bg="card"
          transition="translate 120ms"
          translate={isOn ? '12px' : '0'}
        />
      </Span>
    </chakra.button>
  );
}
