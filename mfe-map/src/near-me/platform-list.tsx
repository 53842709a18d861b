import { platformStatus } from '@tern/shared/domain';
import { useClock } from '@tern/shared/runtime';
import { Button, Text, chakra } from '@tern/shared/ui';
import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Nearby } from './nearest';
import { PlatformLine } from './platform-line';

const PAGE_SIZE = 100;

export interface PlatformListProps {
  nearestFirst: readonly Nearby[];
  onChoose: (obsDatasetId: number) => void;
}

/** Every platform on the map, for those who cannot point at a marker. */
export function PlatformList({ nearestFirst, onChoose }: PlatformListProps): ReactElement {
  const clock = useClock();
  const list = useRef<HTMLOListElement>(null);
  const [count, setCount] = useState(PAGE_SIZE);

  const showMore = (): void => {
    flushSync(() => setCount(count + PAGE_SIZE));
    list.current?.querySelectorAll('button')[count]?.focus();
  };

  if (nearestFirst.length === 0) return <Text color="muted">The map shows no platforms.</Text>;

  return (
    <>
      <chakra.ol ref={list} aria-label="Platforms by distance" layerStyle="tile" overflow="clip">
        {nearestFirst.slice(0, count).map((nearby) => (
          <chakra.li key={nearby.platform.obs_dataset_id} _notFirst={{ borderTop: 'divider' }}>
            <chakra.button
              type="button"
              onClick={() => onChoose(nearby.platform.obs_dataset_id)}
              display="flex"
              alignItems="center"
              gap={3}
              w="full"
              px={3}
              py={2}
              cursor="pointer"
              outlineOffset="-2px"
              _hover={{ bg: 'tint' }}
            >
              <PlatformLine {...nearby} status={platformStatus(nearby.platform, clock)} />
            </chakra.button>
          </chakra.li>
        ))}
      </chakra.ol>
      {count < nearestFirst.length && (
        <Button onClick={showMore}>Show more ({nearestFirst.length - count} left)</Button>
      )}
    </>
  );
}
