import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const FORMS = {
  platform: lazyComponent(
    async () => (await import('./platform/add-platform-page')).AddPlatformPage,
  ),
  publish: lazyComponent(async () => (await import('./dataset/publish-page')).PublishPage),
  edit: lazyComponent(async () => (await import('./dataset/edit-page')).EditPage),
};

export function ContributeRoute({ form }: { form: keyof typeof FORMS }): ReactElement {
  const Form = FORMS[form];

  return (
    <LoadBoundary key={form} name="The form">
      <Form />
    </LoadBoundary>
  );
}
