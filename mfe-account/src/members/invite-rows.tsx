import { Button, Flex, Grid, Stack, Text } from '@tern/shared/ui';
import { SelectField } from '@tern/shared/ui/fields';
import { TextField } from '@tern/shared/ui/form';
import { Plus, Trash2 } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { inviteErrors, withNewRow, type InviteRow } from './invite-rules';
import { RoleOptions } from './role-options';

export { areInvitesValid, type InviteRow } from './invite-rules';

export interface InviteRowsProps {
  rows: readonly InviteRow[];
  onChange: (rows: InviteRow[]) => void;
  showsErrors?: boolean;
  /** Stands beside the button that adds a row. */
  children?: ReactNode;
}

export function InviteRows({
  rows,
  onChange,
  showsErrors,
  children,
}: InviteRowsProps): ReactElement {
  const addButton = useRef<HTMLButtonElement>(null);
  const addedKey = useRef<number>(undefined);

  const edit = (row: InviteRow, change: Partial<InviteRow>): void =>
    onChange(rows.map((one) => (one === row ? { ...row, ...change } : one)));
  const add = (): void => {
    const longer = withNewRow(rows);

    addedKey.current = longer.at(-1)?.key;
    onChange(longer);
  };
  const remove = (row: InviteRow): void => {
    onChange(rows.filter((one) => one !== row));
    addButton.current?.focus();
  };
  const focusIfAdded = (key: number, input: HTMLInputElement | null): void => {
    if (!input || key !== addedKey.current) return;

    addedKey.current = undefined;
    input.focus();
  };

  return (
    <Stack gap={4}>
      <Text textStyle="small" color="muted">
        Administrators accept and manage members and edit datasets and platforms. Contributors add
        data and platforms. Members only view.
      </Text>

      {rows.map((row, index) => {
        const errors = showsErrors ? inviteErrors(row, rows) : {};

        return (
          <Grid
            key={row.key}
            role="group"
            aria-label={`Invitation ${index + 1}`}
            gap={2}
            alignItems="start"
            gridTemplateColumns={{ base: '1fr auto', md: '1fr 170px auto' }}
            css={{
              '& > :first-of-type:first-child': { gridColumn: { base: '1 / -1', md: 'auto' } },
            }}
          >
            <TextField
              ref={(input) => focusIfAdded(row.key, input)}
              label="Email"
              inputMode="email"
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              maxLength={254}
              value={row.email}
              error={errors.email}
              onChange={(email) => edit(row, { email })}
            />
            <SelectField
              label="Role"
              value={row.role}
              error={errors.role}
              onChange={(role) => edit(row, { role: role as InviteRow['role'] })}
            >
              <option value="">Choose a role</option>
              <RoleOptions />
            </SelectField>
            <Button
              variant="ghost"
              shape="icon"
              color="muted"
              mt="27px"
              aria-label={`Remove invitation ${index + 1}`}
              onClick={() => remove(row)}
            >
              <Trash2 size={18} />
            </Button>
          </Grid>
        );
      })}

      <Flex gap={2} flexWrap="wrap">
        <Button ref={addButton} onClick={add}>
          <Plus size={16} /> {rows.length > 0 ? 'Add Another' : 'Invite a Member'}
        </Button>
        {children}
      </Flex>
    </Stack>
  );
}
