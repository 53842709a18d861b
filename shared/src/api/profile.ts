import type {
  CodeSent,
  ContactKind,
  PasswordChange,
  ProfileChange,
  User,
  UserExport,
} from '@tern/shared/contract';
import { callApi } from '@tern/shared/runtime';

const CONTACT_FIELDS = { email: 'email', phone: 'phone_number' } as const;

export function saveProfile(change: ProfileChange): Promise<User> {
  return callApi('PUT', 'v1/user/profile', { body: change });
}

export function savePassword(change: PasswordChange): Promise<void> {
  return callApi('PUT', 'v1/user/password', { body: change });
}

export function savePicture(file: Blob): Promise<User> {
  return callApi('PUT', 'v1/user/picture', { body: file });
}

export function removePicture(): Promise<User> {
  return callApi('DELETE', 'v1/user/picture');
}

export function saveContact(kind: ContactKind, address: string): Promise<CodeSent> {
  return callApi('PUT', `v1/user/${kind}`, { body: { [CONTACT_FIELDS[kind]]: address } });
}

/** Removes the phone number, or an email address that is not verified yet. */
export function removeContact(kind: ContactKind): Promise<User> {
  return callApi('DELETE', `v1/user/${kind}`);
}

export function resendContactCode(kind: ContactKind): Promise<CodeSent> {
  return callApi('POST', `v1/user/${kind}/code`);
}

export function verifyContact(kind: ContactKind, code: string): Promise<User> {
  return callApi('POST', `v1/user/${kind}/verification`, { body: { code } });
}

export function fetchUserExport(): Promise<UserExport> {
  return callApi('GET', 'v1/user/export');
}

export function deleteUser(): Promise<void> {
  return callApi('DELETE', 'v1/user');
}
