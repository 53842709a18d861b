import { CopyButton, Flex, Input, useCopy } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export function CopyLink({ link }: { link: string }): ReactElement {
  const { show, ...copier } = useCopy(link);

  return (
    <Flex gap={2} alignItems="center">
      <Input
        ref={show}
        aria-label="Link"
        readOnly
        value={link}
        flex={1}
        minW={0}
        textOverflow="ellipsis"
        onFocus={({ target }) => target.select()}
      />
      <CopyButton copier={copier} variant="primary" w="124px">
        Copy Link
      </CopyButton>
    </Flex>
  );
}
