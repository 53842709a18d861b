import { EMAIL_RULE, type GroupRoleName } from '@tern/shared/domain';

export interface InviteRow {
  /** Tells the rows apart while they are edited. */
  key: number;
  email: string;
  role: GroupRoleName | '';
}

export interface InviteErrors {
  email?: string;
  role?: string;
}

/** The server has the last word. This catches a slip while the form is still open. */
const LOOKS_LIKE_ADDRESS = /^[\w'+-]+(\.[\w'+-]+)*@([a-z\d][a-z\d-]*\.)+[a-z]{2,}$/i;

const addressOf = ({ email }: InviteRow): string => email.trim().toLowerCase();

export function withNewRow(rows: readonly InviteRow[]): InviteRow[] {
  return [...rows, { key: (rows.at(-1)?.key ?? 0) + 1, email: '', role: '' }];
}

function emailError(row: InviteRow, rows: readonly InviteRow[]): string | undefined {
  const address = addressOf(row);

  if (!address) return 'Email is required';
  if (!LOOKS_LIKE_ADDRESS.test(address)) return `Email ${EMAIL_RULE}`;
  return rows.find((one) => addressOf(one) === address) === row
    ? undefined
    : 'Email is listed twice';
}

export function inviteErrors(row: InviteRow, rows: readonly InviteRow[]): InviteErrors {
  return { email: emailError(row, rows), role: row.role ? undefined : 'Role is required' };
}

export function areInvitesValid(rows: readonly InviteRow[]): boolean {
  return rows.every((row) => !Object.values(inviteErrors(row, rows)).some(Boolean));
}
