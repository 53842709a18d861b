import { requestVerification } from '@tern/shared/api';
import { Button, Notice } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { Card } from '../../card';
import { ApplicationFields, WHY_VERIFY } from '../form/application-fields';
import { Form } from '../form/form';
import { NO_APPLICATION, checkApplication, hasErrors, toApplicationBody } from '../form/rules';
import type { GroupProps } from '../group-of-address';
import { useGroupChange } from './use-group-change';

export function VerificationCard({ group }: GroupProps): ReactElement {
  const { organization_id: id, verification_requested: isRequested, verification_note } = group;
  const [values, setValues] = useState(NO_APPLICATION);
  const [showsErrors, setShowsErrors] = useState(false);
  const { run, isBusy, failure } = useGroupChange();
  const errors = checkApplication(values);

  if (group.verified) {
    return <Card title="Verified" note="This group’s page, platforms and datasets are public." />;
  }

  const request = (): void => {
    if (hasErrors(errors)) setShowsErrors(true);
    else run(() => requestVerification(id, toApplicationBody(values)), 'Your request was sent.');
  };

  return (
    <Card title="Request to become verified" note={WHY_VERIFY}>
      {verification_note && (
        <Notice>
          A site admin has declined or withdrawn its verification, and wrote: “{verification_note}”
          You can ask again.
        </Notice>
      )}
      <Form label="Verification application" onSubmit={request}>
        {!isRequested && (
          <ApplicationFields
            values={values}
            errors={showsErrors ? errors : {}}
            onChange={setValues}
          />
        )}
        {failure && <FormError>{failure}</FormError>}
        <Button type="submit" variant="primary" disabled={isRequested} aria-disabled={isBusy}>
          {isRequested ? 'Verification Requested' : 'Request Verification'}
        </Button>
      </Form>
    </Card>
  );
}
