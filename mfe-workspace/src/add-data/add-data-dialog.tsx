import { MAX_WORKSPACE_SERIES, type SeriesId } from '@tern/shared/chart';
import type { PlatformMarker } from '@tern/shared/contract';
import { Button, Flex, Span, Stack, Text } from '@tern/shared/ui';
import { Dialog } from '@tern/shared/ui/dialog';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ParameterStep } from './parameter-step';
import { PlatformStep, type Browsing } from './platform-step';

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
  const [browsing, setBrowsing] = useState<Browsing>({ search: '', page: 1 });
  const [platform, setPlatform] = useState<PlatformMarker>();
  const [parameterId, setParameterId] = useState<number>();
  const [step, setStep] = useState<1 | 2>(1);
  const [hasReturned, setReturned] = useState(false);
  const opened = step === 2 ? platform : undefined;

  const back = (): void => {
    setParameterId(undefined);
    setReturned(true);
    setStep(1);
  };

  return (
    <Dialog title={opened ? 'Select Parameter' : 'Select Platform'} widthPx={820} onClose={onClose}>
      <Stack gap={2} h="min(650px, 100dvh - 120px)" minH="300px">
        <Text color="muted" textStyle="small" mb={1}>
          <Span fontWeight={700} color="ink">
            Step {step} of 2
          </Span>
          {' · '}
          <span>
            {opened?.platform_name ?? `Compare up to ${MAX_WORKSPACE_SERIES} datasets on the graph`}
          </span>
        </Text>

        {opened ? (
          <ParameterStep
            platform={opened}
            onGraph={onGraph}
            chosenId={parameterId}
            onChoose={setParameterId}
          />
        ) : (
          <PlatformStep
            browsing={browsing}
            onBrowse={setBrowsing}
            chosen={platform}
            onChoose={setPlatform}
          />
        )}

        <Flex alignItems="center" justifyContent="space-between" gap={3} pt={3} borderTop="divider">
          {opened ? (
            <>
              <Button key="back" ref={takeFocus} px={3} onClick={back}>
                <ArrowLeft size={16} /> Back
              </Button>
              <Button
                key="add"
                variant="primary"
                px={6}
                disabled={parameterId === undefined}
                onClick={() =>
                  parameterId && onAdd({ obsDatasetId: opened.obs_dataset_id, parameterId })
                }
              >
                Add
              </Button>
            </>
          ) : (
            <>
              <Text textStyle="label" truncate>
                {platform?.platform_name}
              </Text>
              <Button
                key="next"
                ref={hasReturned ? takeFocus : undefined}
                variant="primary"
                disabled={!platform}
                onClick={() => setStep(2)}
              >
                Next <ArrowRight size={16} />
              </Button>
            </>
          )}
        </Flex>
      </Stack>
    </Dialog>
  );
}
