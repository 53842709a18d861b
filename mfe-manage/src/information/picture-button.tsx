import { Button } from '@tern/shared/ui';
import { ImageUp } from 'lucide-react';
import { useRef, type ReactElement } from 'react';

export interface PictureButtonProps {
  label: string;
  onPick: (file: File) => void;
}

export function PictureButton({ label, onPick }: PictureButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  return (
    <>
      <Button onClick={() => input.current?.click()}>
        <ImageUp size={16} /> {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        onChange={({ target }) => {
          if (target.files?.[0]) onPick(target.files[0]);
          // Otherwise the same file could not be picked again after a failure.
          target.value = '';
        }}
      />
    </>
  );
}
