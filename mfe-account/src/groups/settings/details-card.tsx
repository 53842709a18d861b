import { saveGroup } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { RouterLink } from '@tern/shared/runtime';
import { Button, Flex } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { Card } from '../../card';
import { DetailsFields } from '../form/details-fields';
import { Form } from '../form/form';
import { checkDetails, hasErrors, type Details } from '../form/rules';
import type { GroupProps } from '../group-of-address';
import { useGroupChange } from './use-group-change';

export function DetailsCard({ group }: GroupProps): ReactElement {
  const saved = { name: group.name, description: group.description ?? '', url: group.url ?? '' };
  const [edited, setEdited] = useState<Details>();
  const [showsErrors, setShowsErrors] = useState(false);
  const { run, isBusy, failure } = useGroupChange();
  const values = edited ?? saved;
  const errors = checkDetails(values);

  // The page may open on a cached group. Until the first edit, the editor follows the server.
  const [shownHtml, setShownHtml] = useState(saved.description);
  if (!edited && shownHtml !== saved.description) setShownHtml(saved.description);

  const save = (): void => {
    if (hasErrors(errors)) setShowsErrors(true);
    else run(() => saveGroup(group.organization_id, values), 'Group updated successfully.');
  };

  return (
    <Card title="Group Details">
      <Form label="Edit the group" onSubmit={save}>
        <DetailsFields
          key={shownHtml}
          values={values}
          errors={showsErrors ? errors : {}}
          onChange={setEdited}
        />
        {failure && <FormError>{failure}</FormError>}
        <Flex gap={2} justifyContent="flex-end">
          <Button asChild>
            <RouterLink to={links.myGroups()}>Cancel</RouterLink>
          </Button>
          <Button type="submit" variant="primary" aria-disabled={isBusy}>
            Save Changes
          </Button>
        </Flex>
      </Form>
    </Card>
  );
}
