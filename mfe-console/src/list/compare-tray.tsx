import type { PlatformMarker } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { useNavigate } from '@tern/shared/runtime';
import { Button, Flex, Span, Text, chakra } from '@tern/shared/ui';
import { ArrowRight, X } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { FEWEST_COMPARED, MOST_COMPARED, datasetIdsOf } from '../compare/selection';
import type { Comparison } from './use-comparison';

const TITLE = `Compare up to ${MOST_COMPARED} Platforms`;
const PROMPTS = ['Choose two or three', 'Choose one or two more', 'Choose one more'];

function Chosen({
  platform,
  onRemove,
}: {
  platform: PlatformMarker;
  onRemove: () => void;
}): ReactElement {
  return (
    <Button
      variant="ghost"
      aria-label={`Remove ${platform.org_platform_id} ${platform.platform_name}`}
      onClick={onRemove}
      bg="card/12"
      px={{ base: 2.5, md: 3.5 }}
      gap={{ base: 1, md: 2 }}
      flexShrink={1}
      minW={0}
    >
      <Span truncate color={{ lg: 'card/75' }} fontWeight={500} flexShrink={{ lg: 0 }} maxW="140px">
        {platform.org_platform_id}
      </Span>
      <Span truncate hideBelow="lg">
        {platform.platform_name}
      </Span>
      <X size={16} />
    </Button>
  );
}

/** Stands under the list, and keeps to the foot of the window once something is chosen. */
export function CompareTray({ comparison }: { comparison: Comparison }): ReactElement {
  const { platforms, toggle, clear } = comparison;
  const navigate = useNavigate();
  const tray = useRef<HTMLDivElement>(null);
  const isEmpty = platforms.length === 0;
  const prompt = PROMPTS[platforms.length];

  /** The button that was pressed is about to go. */
  const keepingFocus = (change: () => void): void => {
    tray.current?.focus({ preventScroll: true });
    change();
  };

  return (
    <Flex
      ref={tray}
      as="section"
      aria-label={TITLE}
      tabIndex={-1}
      outline="none"
      position={isEmpty ? undefined : 'sticky'}
      bottom={{ base: 2, md: 4 }}
      zIndex="raised"
      alignItems="center"
      flexWrap={{ base: 'wrap', lg: 'nowrap' }}
      gap={2}
      py={3}
      pl={{ base: 3, md: 5 }}
      pr={3}
      bg="ink"
      color="card"
      borderRadius="card"
      boxShadow={isEmpty ? undefined : 'floating'}
      css={{ '--focus-color': 'var(--tern-colors-card)' }}
    >
      <chakra.h2
        textStyle="body"
        fontWeight={700}
        flex={{ base: '1 1 0', lg: 'none' }}
        mr={{ lg: 4 }}
        lineHeight={1.2}
      >
        {TITLE}
      </chakra.h2>

      <Flex
        gap={{ base: 1.5, md: 2.5 }}
        flex={{ base: '1 1 100%', lg: 1 }}
        minW={0}
        flexWrap={{ base: 'wrap', lg: 'nowrap' }}
        order={{ base: 1, lg: 0 }}
        hideBelow={isEmpty ? 'lg' : undefined}
      >
        {platforms.map((platform) => (
          <Chosen
            key={platform.obs_dataset_id}
            platform={platform}
            onRemove={() => keepingFocus(() => toggle(platform))}
          />
        ))}
        {prompt && (
          <Text
            hideBelow={platforms.length >= FEWEST_COMPARED ? 'xl' : undefined}
            alignContent="center"
            minH="control"
            px={3.5}
            border="1px dashed"
            borderColor="card/50"
            borderRadius="control"
            textStyle="small"
            whiteSpace="nowrap"
          >
            {prompt}
          </Text>
        )}
      </Flex>

      {!isEmpty && (
        <Button
          variant="ghost"
          px={{ base: 2, md: 4 }}
          textDecoration="underline"
          textUnderlineOffset="3px"
          onClick={() => keepingFocus(clear)}
        >
          Clear
        </Button>
      )}
      <Button
        variant="floating"
        boxShadow="none"
        disabled={platforms.length < FEWEST_COMPARED}
        onClick={() => void navigate(links.compare(datasetIdsOf(platforms)))}
      >
        Compare <ArrowRight size={16} />
      </Button>
    </Flex>
  );
}
