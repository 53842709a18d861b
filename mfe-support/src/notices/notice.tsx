import { usePageTitle } from '@tern/shared/runtime';
import { Link, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

export function Topic({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack
      as="section"
      gap={3}
      p={{ base: 4, md: 6 }}
      lineHeight={1.55}
      _notFirst={{ borderTop: 'divider' }}
      css={{ '& ul': { display: 'grid', gap: 2, pl: 5, listStyle: 'disc' } }}
    >
      <chakra.h2 textStyle="section">{title}</chakra.h2>
      {children}
    </Stack>
  );
}

export interface NoticeProps {
  title: string;
  summary: string;
  /** The operator's own page, which takes this one's place. */
  ownUrl: string | null;
  children: ReactNode;
}

export function Notice({ title, summary, ownUrl, children }: NoticeProps): ReactElement {
  usePageTitle(title);

  return (
    <Stack
      as="article"
      gap={2}
      maxW="760px"
      mx="auto"
      px={{ base: 4, md: 0 }}
      py={5}
      overflowWrap="anywhere"
    >
      <chakra.h1 textStyle="pageTitle">{title}</chakra.h1>

      {ownUrl ? (
        <Text fontSize="17px">
          <Link to={ownUrl}>Read this page at {new URL(ownUrl).hostname}</Link>
        </Text>
      ) : (
        <>
          <Text color="muted" fontSize="17px">
            {summary}
          </Text>
          <Stack mt={3} layerStyle="card">
            {children}
          </Stack>
        </>
      )}
    </Stack>
  );
}
