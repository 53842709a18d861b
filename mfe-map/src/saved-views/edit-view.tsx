import { savedViewsQuery } from '@tern/shared/api';
import type { SavedView, SavedViewFields } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import {
  bus,
  createStore,
  offerFocus,
  useNavigate,
  useQuery,
  useSessionStatus,
  useStore,
} from '@tern/shared/runtime';
import { Box, Button, ErrorState, Flex, Loading, Text, chakra, notify } from '@tern/shared/ui';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useMapState } from '../view/use-map-state';
import { NameField } from './name-field';
import { useSaveView } from './use-save-view';

export interface EditViewProps {
  getView: () => SavedViewFields;
  onDone: () => void;
}

/** A name being typed outlives the drawer, which a phone must close to move the map. */
const draft = createStore<{ id: number | undefined; name: string } | null>(null);

function EditForm({ view, getView, onDone }: EditViewProps & { view?: SavedView }): ReactElement {
  const navigate = useNavigate();
  const { change } = useMapState();
  const id = view?.saved_view_id;
  const typed = useStore(draft);
  const name = typed && typed.id === id ? typed.name : (view?.name ?? '');

  const leaveFor = (target: SavedView | undefined): void => {
    draft.set(null);
    onDone();
    if (target) void navigate(links.savedView(target.query));
    else change({ isEditing: false, viewId: null });
  };
  const { save, error } = useSaveView((saved) => {
    notify.success('Views and Filters Saved');
    leaveFor(saved);
  });

  return (
    <chakra.form
      display="grid"
      gap={2}
      onSubmit={(event) => {
        event.preventDefault();
        save({ ...getView(), name }, id);
      }}
    >
      <Text textStyle="small" overflowWrap="anywhere">
        {view ? (
          <>
            Editing your saved Location and Filter <b>{view.name}</b>
          </>
        ) : (
          'This link names none of your saved views. Saving it adds a new one.'
        )}
      </Text>
      <NameField
        label="Name"
        value={name}
        error={error}
        onChange={(text) => draft.set({ id, name: text })}
      />
      <Flex gap={2}>
        <Button type="submit" variant="primary">
          Save Changes
        </Button>
        <Button onClick={() => leaveFor(view)}>Cancel</Button>
      </Flex>
    </chakra.form>
  );
}

function SignInFirst(): ReactElement {
  const { change } = useMapState();

  return (
    <Flex alignItems="center" gap={2}>
      <Text flex={1} textStyle="small">
        Log in to edit your saved view.
      </Text>
      <Button variant="primary" onClick={() => bus.emit('sign-in:request', {})}>
        Log in
      </Button>
      <Button onClick={() => change({ isEditing: false, viewId: null })}>Cancel</Button>
    </Flex>
  );
}

const STAYS_IN_VIEW = {
  '@media (min-height: 640px)': { position: 'sticky', top: 0, zIndex: 1 },
} as const;

/** The head of the filter drawer while a saved view is being edited. */
export function EditView(props: EditViewProps): ReactElement {
  const session = useSessionStatus();
  const { viewId } = useMapState();
  const { data, error, refetch } = useQuery({
    ...savedViewsQuery(),
    enabled: session === 'signed-in',
  });

  const head = useRef<HTMLDivElement>(null);

  // The Edit link that had the keyboard has gone with its list.
  useEffect(() => offerFocus(head.current), []);

  const content = (): ReactNode => {
    if (session === 'signed-out') return <SignInFirst />;
    if (data)
      return <EditForm view={data.find((view) => view.saved_view_id === viewId)} {...props} />;
    if (!error) return <Loading p={2} />;

    return (
      <ErrorState
        p={0}
        title="The view could not be loaded"
        error={error}
        onRetry={() => void refetch()}
      />
    );
  };

  return (
    <Box
      ref={head}
      tabIndex={-1}
      mx={-5}
      px={5}
      py={3}
      bg="tint"
      borderBottom="divider"
      outline="none"
      css={STAYS_IN_VIEW}
    >
      {content()}
    </Box>
  );
}
