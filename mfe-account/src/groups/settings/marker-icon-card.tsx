import { removeMarkerIcon, saveMarkerIcon } from '@tern/shared/api';
import { Button, Flex } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useRef, type ReactElement } from 'react';
import { Card } from '../../card';
import { prepareImage } from '../form/prepare-image';
import type { GroupProps } from '../group-of-address';
import { Emblem } from '../marks';
import { useGroupChange } from './use-group-change';

const SIDE_PX = 512;

export function MarkerIconCard({ group }: GroupProps): ReactElement {
  const { organization_id: id, name, marker_icon: icon } = group;
  const { run, isBusy, failure } = useGroupChange();
  const chooser = useRef<HTMLInputElement>(null);
  const uploadButton = useRef<HTMLButtonElement>(null);

  const save = (file: File): void =>
    run(async () => saveMarkerIcon(id, await prepareImage(file, SIDE_PX)), 'Marker icon saved.');
  const remove = (): void => {
    uploadButton.current?.focus();
    run(() => removeMarkerIcon(id), 'Marker icon removed.');
  };

  return (
    <Card
      title="Marker Icon"
      note="It marks the group’s platforms on the map. A simple, square logo reads best."
    >
      <input
        ref={chooser}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        onChange={({ target }) => {
          if (target.files?.[0]) save(target.files[0]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
      <Flex alignItems="center" gap={3} flexWrap="wrap">
        <Emblem name={name} icon={icon} sizePx={48} />
        <Button ref={uploadButton} aria-disabled={isBusy} onClick={() => chooser.current?.click()}>
          {icon ? 'Change Icon' : 'Upload Icon'}
        </Button>
        {icon && (
          <Button variant="ghost" px={2} aria-label="Remove Icon" onClick={remove}>
            Remove
          </Button>
        )}
      </Flex>
      {failure && <FormError>{failure}</FormError>}
    </Card>
  );
}
