import type { Platform } from '@tern/shared/scene';
import { Box, Button, Flex, Stack, chakra } from '@tern/shared/ui';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import { FormError } from '@tern/shared/ui/form';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Choice } from './choices';
import { DateStep, LocationStep, SavedStep, TypeStep } from './steps';
import { useWizard } from './use-wizard';

const STEPS = {
  type: { name: 'Platform type', Body: TypeStep },
  location: { name: 'Confirm location', Body: LocationStep },
  date: { name: 'Confirm the date', Body: DateStep },
  saved: { name: 'Saved', Body: SavedStep },
};

export interface DeploymentWizardProps {
  platform: Platform;
  choice: Choice;
  onClose: () => void;
  finalFocus: () => HTMLElement | null;
}

export function DeploymentWizard(props: DeploymentWizardProps): ReactElement {
  const { platform, choice, onClose, finalFocus } = props;
  const wizard = useWizard(platform, choice);
  const { steps, step, error } = wizard;
  const { name, Body } = STEPS[step];
  const index = steps.indexOf(step);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => heading.current?.focus(), [step]);

  return (
    <Dialog title={choice.title} widthPx={560} onClose={onClose} finalFocus={finalFocus}>
      <Flex gap={1.5} mb={3}>
        {steps.map((one, place) => (
          <Box
            key={one}
            flex={1}
            h={1}
            borderRadius="full"
            bg={place <= index ? 'primary' : 'well'}
          />
        ))}
      </Flex>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (step === 'saved') onClose();
          else wizard.next();
        }}
      >
        <Stack gap={3}>
          <chakra.h3
            ref={heading}
            data-autofocus
            tabIndex={-1}
            textStyle="eyebrow"
            color="muted"
            outline="none"
          >
            Step {index + 1} of {steps.length} · {name}
          </chakra.h3>
          <Body platform={platform} choice={choice} wizard={wizard} />
          {error && <FormError>{error.message.replace(/^event_time:/, 'The date')}</FormError>}
        </Stack>
        <DialogActions>
          {index === 0 && <Button onClick={onClose}>Cancel</Button>}
          {index > 0 && step !== 'saved' && <Button onClick={wizard.back}>Back</Button>}
          <Button type="submit" variant="primary" aria-disabled={wizard.isSaving}>
            {{ type: 'Next', location: 'Next', date: 'Confirm', saved: 'Done' }[step]}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
