import { Button, Flex, Loading, Text } from '@tern/shared/ui';
import type { BaseMapState } from '@tern/shared/basemap';
import type { ReactElement, ReactNode } from 'react';
import type { Filters } from '../filters/use-filters';
import type { PinsResult } from '../markers/use-pins';
import type { Selection } from './use-selection';

interface MessageProps {
  role: 'alert' | 'status';
  action?: [label: string, run: () => void];
  children: ReactNode;
}

function Message({ role, action, children }: MessageProps): ReactElement {
  return (
    <Flex
      role={role}
      layerStyle="floating"
      alignItems="center"
      gap={3}
      minH={12}
      maxW="520px"
      py={2}
      pl={4}
      pr={action ? 2 : 4}
    >
      <Text textStyle="small" overflowWrap="anywhere">
        {children}
      </Text>
      {action && (
        <Button variant="primary" onClick={action[1]}>
          {action[0]}
        </Button>
      )}
    </Flex>
  );
}

export interface MapNoticeProps {
  result: PinsResult;
  filters: Filters;
  selection: Selection;
  baseMap: BaseMapState;
}

/** The most pressing thing that the map has to say, if there is one. */
export function MapNotice(props: MapNoticeProps): ReactElement | null {
  const { result, filters, selection, baseMap } = props;

  if (result.error) {
    return (
      <Message role="alert" action={['Retry', result.retry]}>
        <b>The platforms could not be loaded.</b> {result.error.message}
      </Message>
    );
  }

  if (!result.pins || !filters.matching) return <Loading layerStyle="floating" px={4} py={3} />;

  if (filters.error) {
    return (
      <Message role="alert" action={['Retry', filters.retry]}>
        <b>Some filters could not be loaded,</b> and are not applied.
      </Message>
    );
  }

  if (selection.wantedId && !selection.selected) {
    return (
      <Message role="status" action={['Dismiss', selection.clear]}>
        <b>Platform not found.</b> No platform on the map has the ID in this link.
      </Message>
    );
  }

  if (baseMap.hasFailed) {
    return (
      <Message role="alert" action={['Retry', baseMap.retry]}>
        Part of the base map could not be loaded.
      </Message>
    );
  }

  if (filters.matching.length > 0) return null;

  if (result.pins.length > 0) {
    return (
      <Message role="status" action={['Clear All', filters.clear]}>
        <b>No platforms match these filters.</b>
        {filters.choices.favoritesOnly && ' Only your favorites are shown.'}
      </Message>
    );
  }

  return (
    <Message role="status">
      <b>No platforms yet.</b> They appear here as soon as they are added.
    </Message>
  );
}
