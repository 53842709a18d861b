import { StatusIcon } from '@tern/shared/platform';
import { describePin, readingOf, type Pin } from '@tern/shared/scene';
import { Button, Flex, Span, Stack, chakra } from '@tern/shared/ui';
import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { FavoriteStar } from './favorite-star';
import { ReadingLabel } from './reading-label';

export interface MemberListProps {
  pins: readonly Pin[];
  onChoose: (pin: Pin) => void;
  onClose: () => void;
}

/** The platforms of a cluster that no zoom would part. */
export function MemberList({ pins, onChoose, onClose }: MemberListProps): ReactElement {
  const titleId = useId();
  const list = useRef<HTMLUListElement>(null);
  const rows = pins.map((pin) => ({ pin, reading: readingOf(pin) }));

  useEffect(() => list.current?.querySelector('button')?.focus(), []);

  return (
    <Stack
      role="dialog"
      aria-labelledby={titleId}
      layerStyle="floating"
      w="min(340px, 100%)"
      maxH="min(320px, 45dvh)"
      pb={1.5}
    >
      <Flex alignItems="center" justifyContent="space-between" pl={4} pr={1} pt={1}>
        <chakra.h2 id={titleId} textStyle="cardTitle">
          {pins.length} platforms here
        </chakra.h2>
        <Button variant="ghost" shape="icon" aria-label="Close the list" onClick={onClose}>
          <X size={18} />
        </Button>
      </Flex>

      <chakra.ul ref={list} px={1.5} py={1} overflowY="auto">
        {rows.map(({ pin, reading }) => (
          <li key={pin.platform.obs_dataset_id}>
            <Button
              variant="ghost"
              w="full"
              px={2.5}
              aria-label={describePin(pin)}
              onClick={() => onChoose(pin)}
            >
              <StatusIcon status={pin.status} />
              <Span flex={1} textAlign="left" truncate>
                {pin.favorite?.nickname ?? pin.platform.platform_name}
              </Span>
              {pin.favorite && <FavoriteStar />}
              {reading && <ReadingLabel reading={reading} />}
            </Button>
          </li>
        ))}
      </chakra.ul>
    </Stack>
  );
}
