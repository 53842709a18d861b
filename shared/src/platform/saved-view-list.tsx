import { removeView, savedViewsQuery } from '@tern/shared/api';
import type { SavedView } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { RouterLink, useQuery, useQueryClient } from '@tern/shared/runtime';
import {
  Box,
  Button,
  ErrorState,
  Link,
  Loading,
  Text,
  chakra,
  notify,
  type HTMLChakraProps,
} from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { Pencil, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';

interface RowProps {
  view: SavedView;
  onOpen?: () => void;
  onRemove: () => void;
}

function Row({ view, onOpen, onRemove }: RowProps): ReactElement {
  const { saved_view_id, name, query, summary } = view;

  return (
    <chakra.li
      display="flex"
      alignItems="center"
      pr={2}
      _notFirst={{ borderTop: 'divider' }}
      _hover={{ bg: 'tint/60' }}
    >
      <Link
        to={links.savedView(query)}
        variant="plain"
        flex={1}
        minW={0}
        px={4}
        py={2}
        outlineOffset="-2px"
        overflowWrap="anywhere"
        onClick={onOpen}
      >
        <Text fontWeight={700} color="primary">
          {name}
        </Text>
        <Text textStyle="caption" color="muted" lineClamp={2}>
          {summary}
        </Text>
      </Link>
      <Button asChild variant="ghost" shape="icon" color="muted">
        <RouterLink
          to={links.editSavedView(query, saved_view_id)}
          aria-label={`Edit ${name}`}
          title="Edit"
        >
          <Pencil size={16} />
        </RouterLink>
      </Button>
      <Button
        variant="ghost"
        shape="icon"
        color="muted"
        aria-label={`Remove ${name}`}
        title="Remove"
        onClick={onRemove}
      >
        <Trash2 size={18} />
      </Button>
    </chakra.li>
  );
}

export interface SavedViewListProps extends HTMLChakraProps<'div'> {
  /** Shown when there are none. */
  empty?: ReactNode;
  onOpen?: () => void;
}

/** The signed-in user's saved map views, each to open, edit or remove. */
export function SavedViewList({ empty, onOpen, ...style }: SavedViewListProps): ReactElement {
  const client = useQueryClient();
  const { data, error, refetch } = useQuery(savedViewsQuery());
  const [removing, setRemoving] = useState<SavedView>();
  const list = useRef<HTMLDivElement>(null);

  if (!data && error) {
    return (
      <ErrorState
        layerStyle="card"
        title="Your saved views could not be loaded"
        error={error}
        onRetry={() => void refetch()}
      />
    );
  }
  if (!data) return <Loading />;

  const remove = async ({ saved_view_id }: SavedView): Promise<void> => {
    await removeView(client, saved_view_id);
    notify.success('Platform successfully removed from favorites');
  };

  return (
    <Box ref={list} tabIndex={-1} layerStyle="card" overflowY="auto" outline="none" {...style}>
      {data.length === 0 ? (
        empty
      ) : (
        <ul aria-label="Saved views">
          {data.map((view) => (
            <Row
              key={view.saved_view_id}
              view={view}
              onOpen={onOpen}
              onRemove={() => setRemoving(view)}
            />
          ))}
        </ul>
      )}

      {removing && (
        <ConfirmDialog
          title="Are you sure ?"
          confirmLabel="Remove"
          isDestructive
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
          finalFocus={() => list.current}
        >
          The view {removing.name} will be removed from your favorites.
        </ConfirmDialog>
      )}
    </Box>
  );
}
