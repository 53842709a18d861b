import { Span, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { useMapState } from '../view/use-map-state';

export function PathsSwitch(): ReactElement {
  const { showsPaths, change } = useMapState();

  return (
    <chakra.button
      type="button"
      role="switch"
      aria-checked={showsPaths}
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
      onClick={() => change({ showsPaths: !showsPaths })}
    >
      Paths
      <Span display="flex" w={7} p={0.5} borderRadius="full" bg={showsPaths ? 'primary' : 'border'}>
        <Span
          boxSize={3}
          borderRadius="full"
          bg="card"
          transition="translate 120ms"
          translate={showsPaths ? '12px' : '0'}
        />
      </Span>
    </chakra.button>
  );
}
