import { Button, Flex, Text } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { ProgressBar } from '@tern/shared/ui/upload';
import { useState, type ReactElement } from 'react';
import { ApplicationFields, WHY_VERIFY } from '../form/application-fields';
import { Form } from '../form/form';
import { checkApplication, hasErrors, type Application } from '../form/rules';

interface ApplicationStepProps {
  values: Application;
  onChange: (values: Application) => void;
  /** What is being sent just now. */
  progress?: string;
  failure?: string;
  onBack: () => void;
  /** Null skips the application. */
  onCreate: (application: Application | null) => void;
}

export function ApplicationStep(props: ApplicationStepProps): ReactElement {
  const { values, onChange, progress, failure, onBack, onCreate } = props;
  const [showsErrors, setShowsErrors] = useState(false);
  const errors = checkApplication(values);
  const isBusy = progress !== undefined;

  return (
    <Form
      label="Verification application"
      onSubmit={() => (hasErrors(errors) ? setShowsErrors(true) : onCreate(values))}
    >
      <Text color="muted">
        {WHY_VERIFY} Skip creates the group without applying, and you can apply later.
      </Text>
      <ApplicationFields values={values} errors={showsErrors ? errors : {}} onChange={onChange} />
      {isBusy && <ProgressBar label={progress} />}
      {failure && <FormError>{failure}</FormError>}
      <Flex gap={2} pt={4} borderTop="divider">
        <Button disabled={isBusy} onClick={onBack}>
          Back
        </Button>
        <Button variant="ghost" ml="auto" aria-disabled={isBusy} onClick={() => onCreate(null)}>
          Skip
        </Button>
        <Button type="submit" variant="primary" aria-disabled={isBusy}>
          Continue
        </Button>
      </Flex>
    </Form>
  );
}
