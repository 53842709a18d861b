import type { Dataset } from '@tern/shared/contract';
import { Button, Grid, Input, Stack, chakra } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { Plus, X } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { isFaultyLink } from './draft';

const MAX_LINKS = 20;

export interface LinksFieldProps {
  value: Dataset['links'];
  error?: string;
  onChange: (links: Dataset['links']) => void;
}

export function LinksField({ value, error, onChange }: LinksFieldProps): ReactElement {
  const adder = useRef<HTMLButtonElement>(null);
  const isFull = value.length >= MAX_LINKS;

  return (
    <fieldset>
      <chakra.legend textStyle="label" mb={1.5}>
        Links
      </chakra.legend>
      <Stack gap={2}>
        {value.map((link, index) => (
          <Grid key={index} gap={2} gridTemplateColumns="minmax(0, 2fr) minmax(0, 3fr) auto">
            <Input
              aria-label={`Label of link ${index + 1}`}
              placeholder="Label"
              maxLength={100}
              value={link.label}
              onChange={({ target }) =>
                onChange(value.with(index, { ...link, label: target.value }))
              }
            />
            <Input
              type="url"
              aria-label={`Address of link ${index + 1}`}
              aria-invalid={(Boolean(error) && isFaultyLink(link)) || undefined}
              placeholder="https://"
              _invalid={{ borderColor: 'fail', outlineColor: 'fail' }}
              value={link.url}
              onChange={({ target }) => onChange(value.with(index, { ...link, url: target.value }))}
            />
            <Button
              variant="ghost"
              shape="icon"
              color="muted"
              aria-label={`Remove link ${index + 1}`}
              onClick={() => {
                onChange(value.toSpliced(index, 1));
                adder.current?.focus();
              }}
            >
              <X size={18} />
            </Button>
          </Grid>
        ))}
        {error && <FormError>{error}</FormError>}
        <Button
          ref={adder}
          alignSelf="start"
          aria-disabled={isFull}
          onClick={() => isFull || onChange([...value, { label: '', url: '' }])}
        >
          <Plus size={16} /> Add a link
        </Button>
      </Stack>
    </fieldset>
  );
}
