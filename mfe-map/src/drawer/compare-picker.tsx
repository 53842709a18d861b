import { platformMarkersQuery } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import { links, platformStatus, searchPlatforms } from '@tern/shared/domain';
import { useClock, useNavigate, useQuery } from '@tern/shared/runtime';
import { Button, EmptyState, Input, Stack, Text, chakra } from '@tern/shared/ui';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import { useState, type ReactElement } from 'react';
import { byDistance } from '../near-me/distance';
import { PlatformLine } from '../near-me/platform-line';

const MOST_OTHERS = 2;
const MOST_LISTED = 30;

export interface ComparePickerProps {
  platform: PlatformMarker;
  onClose: () => void;
}

/** Picks what to compare a platform with, from the nearest outward. */
export function ComparePicker({ platform, onClose }: ComparePickerProps): ReactElement {
  const navigate = useNavigate();
  const clock = useClock();
  const { data: all = [] } = useQuery(platformMarkersQuery());
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<number[]>([]);

  const others = all.filter((other) => other.obs_dataset_id !== platform.obs_dataset_id);
  const found = new Set(text.trim() ? searchPlatforms(others, text) : others);
  const listed = byDistance(others, platform).filter(
    (one) => found.has(one.platform) || chosen.includes(one.platform.obs_dataset_id),
  );
  const toggle = (id: number): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);

  return (
    <Dialog title="Compare up to 3 Platforms" onClose={onClose}>
      <Stack gap={3}>
        <Text color="muted">Choose one or two to set beside {platform.platform_name}.</Text>
        <Input
          type="search"
          aria-label="Find a platform"
          placeholder="Find a platform"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />

        <Stack h="min(312px, 40dvh)" layerStyle="tile" overflowY="auto">
          {listed.length === 0 && <EmptyState title="No results" flex={1} />}
          {listed
            .filter((one, at) => at < MOST_LISTED || chosen.includes(one.platform.obs_dataset_id))
            .map((one) => {
              const id = one.platform.obs_dataset_id;

              return (
                <chakra.label
                  key={id}
                  display="flex"
                  alignItems="center"
                  gap={3}
                  px={3}
                  py={2}
                  cursor="pointer"
                  _hover={{ bg: 'tint' }}
                  _notFirst={{ borderTop: 'divider' }}
                >
                  <chakra.input
                    type="checkbox"
                    boxSize={5}
                    flexShrink={0}
                    accentColor="primary"
                    checked={chosen.includes(id)}
                    disabled={chosen.length >= MOST_OTHERS && !chosen.includes(id)}
                    onChange={() => toggle(id)}
                  />
                  <PlatformLine {...one} status={platformStatus(one.platform, clock)} />
                </chakra.label>
              );
            })}
        </Stack>
      </Stack>

      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          disabled={chosen.length === 0}
          onClick={() => void navigate(links.compare([platform.obs_dataset_id, ...chosen]))}
        >
          Compare
        </Button>
      </DialogActions>
    </Dialog>
  );
}
