import { MAX_WORKSPACE_SERIES, type SeriesId, type SeriesSource } from '@tern/shared/chart';
import { links } from '@tern/shared/domain';
import { Box, Button, Flex, Link, Stack, Text, chakra } from '@tern/shared/ui';
import { X } from 'lucide-react';
import { useRef, type ReactElement } from 'react';

export interface GraphDataProps {
  sources: readonly SeriesSource[];
  /** The days that the graph covers. */
  dates: string;
  onChange: (ids: readonly SeriesId[]) => void;
  onAdd: () => void;
}

export function GraphData({ sources, dates, onChange, onAdd }: GraphDataProps): ReactElement {
  const panel = useRef<HTMLDivElement>(null);

  // The pressed button goes with its series, so the keyboard is left in the panel.
  const remove = (source: SeriesSource): void => {
    panel.current?.focus({ preventScroll: true });
    onChange(sources.filter((other) => other !== source));
  };

  return (
    <Stack
      ref={panel}
      tabIndex={-1}
      outline="none"
      as="section"
      aria-label="Graph Data"
      layerStyle="card"
      gap={3}
      p={4}
    >
      <Flex alignItems="baseline" justifyContent="space-between">
        <chakra.h2 textStyle="cardTitle">Graph Data</chakra.h2>
        <Text textStyle="caption" color="muted">
          {sources.length} of {MAX_WORKSPACE_SERIES}
        </Text>
      </Flex>

      {sources.length > 0 && (
        <chakra.ul maxH={{ lg: '540px' }} overflowY="auto" px={2} mx={-2}>
          {sources.map((source) => (
            <Flex as="li" key={source.parameterId} gap={3} pt={3} pb={1.5} borderTop="divider">
              <Box
                w={1}
                mb={1.5}
                flexShrink={0}
                borderRadius="full"
                style={{ background: source.color }}
              />
              <Box minW={0} overflowWrap="anywhere">
                <Link
                  to={links.platform(source.obsDatasetId)}
                  variant="plain"
                  fontWeight={700}
                  _hover={{ textDecoration: 'underline' }}
                >
                  {source.label}
                </Link>
                <Text textStyle="small">{source.detail}</Text>
                <Text textStyle="caption" color="muted">
                  {dates}
                </Text>
                <Button
                  variant="ghost"
                  h={{ base: 'touch', md: 8 }}
                  px={2}
                  ml={-2}
                  gap={1}
                  color="primary"
                  fontSize="13px"
                  aria-label={`Remove From Graph: ${source.label}, ${source.detail}`}
                  onClick={() => remove(source)}
                >
                  <X size={14} /> Remove From Graph
                </Button>
              </Box>
            </Flex>
          ))}
        </chakra.ul>
      )}

      <Button variant="primary" disabled={sources.length >= MAX_WORKSPACE_SERIES} onClick={onAdd}>
        + Add Data
      </Button>
    </Stack>
  );
}
