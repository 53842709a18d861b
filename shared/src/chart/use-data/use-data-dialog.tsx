import { apiUrl, useSite, type QueryParams } from '@tern/shared/runtime';
import {
  Box,
  CopyButton,
  ErrorState,
  Flex,
  Loading,
  Notice,
  Stack,
  Text,
  chakra,
  useCopy,
} from '@tern/shared/ui';
import { Dialog } from '@tern/shared/ui/dialog';
import { useState, type ReactElement } from 'react';
import type { SeriesSource } from '../figure/model';
import { exactDates } from '../period/period';
import type { PeriodState } from '../period/use-period';
import { useSummaries } from '../use-summaries';
import { buildSnippets } from './snippets';
import { nameSources } from './whole-files';

/** Commas and colons need no escaping in a query, and read better without it. */
function urlOf(path: string, params: QueryParams): string {
  return new URL(apiUrl(path, params), location.href).href.replace(/%2C|%3A/g, decodeURIComponent);
}

function Snippet({ name, note, text }: { name: string; note: string; text: string }): ReactElement {
  const { show, ...copier } = useCopy(text);

  return (
    <Box as="section" aria-label={name}>
      <Flex alignItems="center" gap={2}>
        <chakra.h3 textStyle="label">{name}</chakra.h3>
        <Text flex={1} textStyle="caption" color="muted">
          {note}
        </Text>
        <CopyButton copier={copier} name={name} variant="ghost" color="primary" px={2} />
      </Flex>
      <chakra.pre
        ref={show}
        p={3}
        bg="paper"
        borderRadius="control"
        fontFamily="ui-monospace, monospace"
        textStyle="fine"
        whiteSpace="pre-wrap"
        wordBreak="break-all"
      >
        {text}
      </chakra.pre>
    </Box>
  );
}

export interface UseDataDialogProps {
  sources: readonly SeriesSource[];
  state: PeriodState;
  onClose: () => void;
}

export function UseDataDialog({ sources, state: live, onClose }: UseDataDialogProps): ReactElement {
  // The lines must not change under someone who is selecting them.
  const [state] = useState(live);
  const { summaries, error, retry } = useSummaries(sources, state);
  const isDemo = useSite().mode === 'demo';

  const snippets =
    summaries &&
    buildSnippets({
      sources: nameSources(sources, summaries),
      range: { ...exactDates(state.period, state.time), collectionStatus: state.collectionStatus },
      urlOf,
      isDemo,
    });

  return (
    <Dialog
      title="Use this data"
      description="Every reading of this view, with its quality flag. Flag 4 means that it failed. Public data needs no key."
      widthPx={720}
      onClose={onClose}
    >
      {isDemo && <Notice mt={3}>These readings are simulated.</Notice>}
      {error && <ErrorState title="The lines could not be made" error={error} onRetry={retry} />}
      {!error && !snippets && <Loading minH="300px" />}
      {snippets && (
        <Stack gap={2} mt={2}>
          <Snippet name="API URL" note="JSON, in canonical units" text={snippets.api} />
          <Snippet name="Python" note="In the chart’s units" text={snippets.python} />
          <Snippet name="R" note="In the chart’s units" text={snippets.r} />
        </Stack>
      )}
    </Dialog>
  );
}
