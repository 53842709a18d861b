import { Button, type HTMLChakraProps } from '@tern/shared/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

export interface IconButtonProps extends HTMLChakraProps<'button'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): ReactElement {
  return (
    <Button
      variant="ghost"
      shape="icon"
      aria-label={label}
      title={label}
      md={{ boxSize: 9 }}
      {...rest}
    >
      <Icon size={20} />
    </Button>
  );
}
