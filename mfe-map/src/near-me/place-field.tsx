import { placesQuery } from '@tern/shared/api';
import type { Place } from '@tern/shared/contract';
import { placeLabel } from '@tern/shared/domain';
import { keepPreviousData, useQuery, useQueryClient } from '@tern/shared/runtime';
import { Button, Flex, Input, Stack, Text } from '@tern/shared/ui';
import { LocateFixed, MapPin } from 'lucide-react';
import {
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import type { Position } from '../view/movement';
import type { Origin } from './use-origin';

const LEAST_LETTERS = 2;

export interface PlaceFieldProps {
  /** Decides between two towns of one name. */
  near: Position | undefined;
  onChoose: (origin: Origin) => void;
  onLocate: () => void;
}

export function PlaceField({ near, onChoose, onLocate }: PlaceFieldProps): ReactElement {
  const client = useQueryClient();
  const form = useRef<HTMLFormElement>(null);
  const [text, setText] = useState('');
  const isSearching = text.trim().length >= LEAST_LETTERS;
  const query = placesQuery(text.trim(), { near, limit: 5 });
  const { data, error } = useQuery({
    ...query,
    enabled: isSearching,
    placeholderData: keepPreviousData,
  });

  function choose(place: Place | undefined): void {
    if (!place) return;

    onChoose({ latitude: place.latitude, longitude: place.longitude, label: placeLabel(place) });
    setText('');
    // Not the field, whose keyboard would cover the readings on a phone.
    form.current?.focus();
  }

  // What is listed may still be the answer to fewer letters. A failure shows as the query's error.
  function chooseBest(event: SyntheticEvent): void {
    event.preventDefault();
    if (isSearching)
      client.fetchQuery(query).then(
        ([best]) => choose(best),
        () => undefined,
      );
  }

  // Escape goes on to close the panel only once there is nothing here to clear.
  function clearOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || text === '') return;

    event.preventDefault();
    setText('');
    form.current?.querySelector('input')?.focus();
  }

  const remark = error?.message ?? (data ? data.length === 0 && 'No results' : 'Loading...');

  return (
    <form
      ref={form}
      role="search"
      aria-label="Place"
      tabIndex={-1}
      style={{ outline: 'none' }}
      onSubmit={chooseBest}
    >
      <Flex gap={2}>
        <Input
          type="search"
          aria-label="Town or lake"
          placeholder="Type a town or lake"
          autoComplete="off"
          maxLength={100}
          value={text}
          onKeyDown={clearOnEscape}
          onChange={({ target }) => setText(target.value)}
        />
        <Button
          shape="icon"
          aria-label="Use my location"
          title="Use my location"
          onClick={onLocate}
        >
          <LocateFixed size={18} />
        </Button>
      </Flex>

      <Stack aria-live="polite">
        {isSearching && remark && (
          <Text py={2} textStyle="small" color={error ? 'fail' : 'muted'}>
            {remark}
          </Text>
        )}
        {isSearching &&
          data?.map((place) => (
            <Button
              key={`${place.name} ${place.latitude}`}
              variant="ghost"
              justifyContent="start"
              px={2}
              onClick={() => choose(place)}
              onKeyDown={clearOnEscape}
            >
              <MapPin size={16} /> {placeLabel(place)}
            </Button>
          ))}
      </Stack>
    </form>
  );
}
