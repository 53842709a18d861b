import { Check, Copy } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from './button';
import type { Copier } from './use-copy';

export interface CopyButtonProps extends ComponentProps<typeof Button> {
  copier: Pick<Copier, 'copy' | 'isCopied'>;
  /** What it copies, where a page has several. Only screen readers say it. */
  name?: string;
}

export function CopyButton({
  copier,
  name,
  children = 'Copy',
  ...rest
}: CopyButtonProps): ReactElement {
  const { copy, isCopied } = copier;

  return (
    <Button
      minW="104px"
      flexShrink={0}
      aria-live="polite"
      aria-label={name && !isCopied ? `Copy ${name}` : undefined}
      onClick={copy}
      {...rest}
    >
      {isCopied ? <Check size={16} /> : <Copy size={16} />} {isCopied ? 'Copied' : children}
    </Button>
  );
}
