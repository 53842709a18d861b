import { links } from '@tern/shared/domain';
import { useBrand, useSite } from '@tern/shared/runtime';
import { Link } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** Where to write to the operator. Its feedback form reaches it too. */
export function useContactUrl(): string | null {
  const { contact, feedback } = useSite().links;

  return contact ?? feedback;
}

/** A sentence or two on reaching the operator, which claim no more than the settings say. */
export function HowToReach(): ReactElement {
  const { name } = useBrand();
  const contact = useContactUrl();
  const [account] = useSite().links.social;

  if (contact) {
    return (
      <>
        <Link to={contact}>Write to {name}</Link> to reach the people who run this site.
      </>
    );
  }
  if (account) {
    return (
      <>
        You can reach the people who run this site{' '}
        <Link to={account.url}>on {account.network}</Link>.
      </>
    );
  }
  return (
    <>
      The people who run this site have not published a contact address. The{' '}
      <Link to={links.groups()}>groups that share their readings here</Link> may be able to put you
      in touch.
    </>
  );
}
