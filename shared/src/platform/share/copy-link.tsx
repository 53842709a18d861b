import { Button, Flex, Input, Span, notify } from '@tern/shared/ui';
import { Check, Link2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';

const COPIED_MS = 3000;

export function CopyLink({ link }: { link: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [copies, setCopies] = useState(0);

  useEffect(() => {
    if (copies === 0) return;

    const timer = setTimeout(() => setCopies(0), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copies]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopies((count) => count + 1);
    } catch {
      field.current?.select();
      notify.error('The browser refused to copy. The link is selected, so copy it yourself.');
    }
  };

  return (
    <Flex gap={2} alignItems="center">
      <Input
        ref={field}
        aria-label="Link"
        readOnly
        value={link}
        flex={1}
        minW={0}
        textOverflow="ellipsis"
        onFocus={({ target }) => target.select()}
      />
      <Button variant="primary" w="124px" onClick={() => void copy()}>
        {copies > 0 ? <Check size={16} /> : <Link2 size={16} />}
        <Span aria-live="polite">{copies > 0 ? 'Copied' : 'Copy Link'}</Span>
      </Button>
    </Flex>
  );
}
