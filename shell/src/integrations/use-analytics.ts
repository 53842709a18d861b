import { useBrand, useBusEvent, useLocation, useSite, type BusEvents } from '@tern/shared/runtime';
import { useEffect, useEffectEvent } from 'react';
import { afterFirstView } from './first-view';
import { pageUrl, scrub } from './scrub';

type AnalyticsEvent = BusEvents['analytics:event'];

/** The site that the visitor came from. Its path and query are its own business. */
function referrer(): string | undefined {
  return /^https?:\/\/[^/]+/.exec(document.referrer)?.[0];
}

/** The body of a call to Plausible's events API: https://plausible.io/docs/events-api */
function eventBody({ name, properties = {} }: AnalyticsEvent, domain: string | null): string {
  const props = Object.entries(properties).map(
    ([key, value]) => [key, typeof value === 'string' ? scrub(value) : value] as const,
  );

  return JSON.stringify({
    name,
    domain: domain ?? location.hostname,
    url: pageUrl(),
    referrer: referrer(),
    props: Object.fromEntries(props),
  });
}

/** Sends page views and the bus's `analytics:event`s to the operator's service, if there is one. */
export function useAnalytics(): void {
  const { analytics } = useSite();
  const { slug } = useBrand();
  const { pathname } = useLocation();

  const send = (event: AnalyticsEvent): void => {
    if (!analytics) return;

    const body = eventBody(event, analytics.domain);
    afterFirstView(slug)
      .then(() =>
        fetch(analytics.url, {
          method: 'POST',
          body,
          credentials: 'omit',
          referrerPolicy: 'no-referrer',
          keepalive: true,
          priority: 'low',
        }),
      )
      // Many visitors block these calls, and nothing depends on them.
      .catch(() => undefined);
  };
  const countView = useEffectEvent(() => send({ name: 'pageview' }));

  useBusEvent('analytics:event', send);
  useEffect(() => {
    // `/` only leads to the map, which is counted.
    if (pathname !== '/') countView();
  }, [pathname]);
}
