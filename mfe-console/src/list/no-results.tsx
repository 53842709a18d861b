import { Button, EmptyState, Flex, Text } from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { MY_PLATFORMS_TAB, type Tab } from './tabs';

interface HiddenProps {
  /** How many platforms match the search, and are kept out by the filters. */
  count: number;
  onShow: () => void;
}

export function HiddenByFilters({ count, onShow }: HiddenProps): ReactElement {
  return (
    <Flex alignItems="center" justifyContent="center" columnGap={1} flexWrap="wrap">
      <Text color="muted" textStyle="small">
        The filters hide {count} {count === 1 ? 'platform' : 'platforms'}.
      </Text>
      <Button
        variant="ghost"
        color="primary"
        px={2}
        textDecoration="underline"
        textUnderlineOffset="3px"
        onClick={onShow}
      >
        Clear filters
      </Button>
    </Flex>
  );
}

function reasonFor({ key, platforms }: Tab): string {
  if (platforms.length > 0) return 'No platform in this list has that ID or name.';

  return key === MY_PLATFORMS_TAB
    ? 'None of your groups has a platform yet.'
    : 'No platform has been added yet.';
}

export function NoResults({ tab, ...hidden }: HiddenProps & { tab: Tab }): ReactElement {
  return (
    <EmptyState role="status" layerStyle="card" icon={<SearchX />} title="No results" py={16}>
      {hidden.count > 0 ? (
        <HiddenByFilters {...hidden} />
      ) : (
        <Text color="muted">{reasonFor(tab)}</Text>
      )}
    </EmptyState>
  );
}
