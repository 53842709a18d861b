import type { Dataset } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { useGroupAccess } from '@tern/shared/platform';
import { RouterLink } from '@tern/shared/runtime';
import { Button } from '@tern/shared/ui';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';

export function EditLink({ dataset }: { dataset: Dataset }): ReactElement | null {
  const { canContribute } = useGroupAccess(dataset.organization_id);
  if (!canContribute || dataset.kind !== 'published') return null;

  return (
    <Button asChild>
      <RouterLink to={links.editDataset(dataset.id)}>
        <Pencil size={16} /> Edit Dataset
      </RouterLink>
    </Button>
  );
}
