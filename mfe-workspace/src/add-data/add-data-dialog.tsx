import type { SeriesId } from '@tern/shared/chart';
import type { PlatformMarker } from '@tern/shared/contract';
import { Button, Flex, Text } from '@tern/shared/ui';
import { Drawer } from '@tern/shared/ui/drawer';
import { ArrowLeft } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ParameterStep } from './parameter-step';
import { PlatformStep } from './platform-step';

export interface AddDataDialogProps {
  onGraph: readonly SeriesId[];
  onAdd: (id: SeriesId) => void;
  onClose: () => void;
}

/** The button that led to this step is gone, so the focus needs a new place. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function AddDataDialog({ onGraph, onAdd, onClose }: AddDataDialogProps): ReactElement {
  const [search, setSearch] = useState('');
  const [platform, setPlatform] = useState<PlatformMarker | null>(null);

  return (
    <Drawer
      title={platform ? 'Select Parameter' : 'Select Platform'}
      placement="center"
      onClose={onClose}
    >
      {platform ? (
        <>
          <Flex alignItems="center" gap={3} mb={3}>
            <Button ref={takeFocus} px={3} onClick={() => setPlatform(null)}>
              <ArrowLeft size={16} /> Back
            </Button>
            <Text fontWeight={700} overflowWrap="anywhere">
              {platform.platform_name}
            </Text>
          </Flex>
          <ParameterStep platform={platform} onGraph={onGraph} onChoose={onAdd} />
        </>
      ) : (
        <PlatformStep search={search} onSearch={setSearch} onChoose={setPlatform} />
      )}
    </Drawer>
  );
}
