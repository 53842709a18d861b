import type { PlatformMarker } from '@tern/shared/contract';
import { platformStatus, searchPlatforms } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { useClock } from '@tern/shared/runtime';
import { identityLine } from '@tern/shared/scene';
import { Box, DROPDOWN_ROW, Input, Span, Text, chakra } from '@tern/shared/ui';
import { Dialog } from '@tern/shared/ui/dialog';
import { useState, type ReactElement } from 'react';

const MOST_LISTED = 30;
const SEARCH_LABEL = 'Search by platform ID or name';

interface AddPlatformDialogProps {
  candidates: readonly PlatformMarker[];
  onAdd: (platform: PlatformMarker) => void;
  onClose: () => void;
}

function countLine(count: number): string {
  if (count === 0) return 'No results';
  if (count > MOST_LISTED)
    return `The first ${MOST_LISTED} of ${count}. Search to find the others.`;

  return `${count} ${count === 1 ? 'Result' : 'Results'}`;
}

export function AddPlatformDialog({
  candidates,
  onAdd,
  onClose,
}: AddPlatformDialogProps): ReactElement {
  const clock = useClock();
  const [search, setSearch] = useState('');
  const found = searchPlatforms(candidates, search);

  return (
    <Dialog title="Add Platform" onClose={onClose}>
      <Input
        data-autofocus
        type="search"
        aria-label={SEARCH_LABEL}
        placeholder={SEARCH_LABEL}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Text role="status" my={2} textStyle="caption" color="muted">
        {countLine(found.length)}
      </Text>

      <Box as="ul" h="min(380px, 50dvh)" mx={-3} overflowY="auto">
        {found.slice(0, MOST_LISTED).map((platform) => (
          <li key={platform.obs_dataset_id}>
            <chakra.button
              type="button"
              {...DROPDOWN_ROW}
              py={2}
              textAlign="left"
              outlineOffset="-2px"
              onClick={() => {
                onAdd(platform);
                onClose();
              }}
            >
              <Span flex={1} minW={0} fontWeight={700}>
                {platform.platform_name}{' '}
                <Span display="block" textStyle="caption" color="muted" fontWeight={500}>
                  {identityLine(platform)}
                </Span>
              </Span>
              <StatusBadge status={platformStatus(platform, clock)} />
            </chakra.button>
          </li>
        ))}
      </Box>
    </Dialog>
  );
}
