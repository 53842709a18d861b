import { organizationsQuery } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { useBrand, useQuery, useSite } from '@tern/shared/runtime';
import { Link } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** Where to write to the operator. Its feedback form reaches it too. */
export function useContactUrl(): string | null {
  const { contact, feedback } = useSite().links;

  return contact ?? feedback;
}

function ThroughGroups(): ReactElement {
  const { homeOrganizationId } = useSite();
  const { data: groups } = useQuery(organizationsQuery());
  const home = groups?.find(({ organization_id }) => organization_id === homeOrganizationId);

  if (home?.url && /^https?:\/\//i.test(home.url)) {
    return (
      <>
        {home.name} runs this site. Reach them through <Link to={home.url}>their website</Link>.
      </>
    );
  }
  if (home) {
    return (
      <>
        Ask <Link to={links.group(home.organization_id)}>{home.name}</Link>, the group that runs
        this site. It has not published an address here.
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

/** A sentence or two on reaching the operator, which claim no more than the settings say. */
export function HowToReach(): ReactElement {
  const { name } = useBrand();
  const contact = useContactUrl();
  const site = useSite();
  const [account] = site.links.social;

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
  if (site.mode === 'demo') {
    return (
      <>
        This demo has nobody to write to. The setting <code>TERN_CONTACT_URL</code> puts your own
        contact link here.
      </>
    );
  }
  return <ThroughGroups />;
}
