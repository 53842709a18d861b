import { Input } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { readDepth } from './column-choice';

export interface DepthInputProps {
  label: string;
  depthMeters: number | undefined;
  onChange: (depthMeters: number | undefined) => void;
}

/** What is typed shows until the field is left. Then it shows the depth that will be used. */
export function DepthInput({ label, depthMeters, onChange }: DepthInputProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const isFaulty = Boolean(typed?.trim()) && readDepth(typed ?? '') === undefined;

  return (
    <Input
      aria-label={label}
      aria-invalid={isFaulty || undefined}
      title="Meters below the surface"
      inputMode="decimal"
      placeholder="Depth (m)"
      px={2}
      value={typed ?? depthMeters ?? ''}
      _invalid={{ borderColor: 'fail', outlineColor: 'fail' }}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        onChange(readDepth(value));
      }}
    />
  );
}
