import {
  SOCIAL_NETWORKS,
  type OutsideService,
  type Site,
  type SocialNetwork,
} from '@tern/shared/contract';
import type { Settings } from '../../infra/settings';
import { adFrames } from './ad-frames';

function socialLinks(settings: Settings): Site['links']['social'] {
  const urls: Record<SocialNetwork, string | undefined> = {
    Instagram: settings.instagramUrl,
    Facebook: settings.facebookUrl,
    YouTube: settings.youtubeUrl,
    X: settings.xUrl,
    LinkedIn: settings.linkedinUrl,
  };

  return SOCIAL_NETWORKS.flatMap((network) =>
    urls[network] ? [{ network, url: urls[network] }] : [],
  );
}

/** For the privacy page. The hosts that only the server contacts may be private, and are not named. */
function outsideServices(settings: Settings): OutsideService[] {
  const named = (kind: OutsideService['kind'], url: string | undefined): OutsideService[] =>
    url ? [{ kind, host: new URL(url).hostname }] : [];
  const unnamed = (kind: OutsideService['kind'], setting: string | undefined): OutsideService[] =>
    setting ? [{ kind, host: null }] : [];

  return [
    ...named('map', settings.mapStyleUrl),
    ...named('sign-in', settings.oidcIssuer ?? settings.federatedIssuer),
    ...unnamed('mail', settings.smtpUrl),
    ...unnamed('sms', settings.smsAccount),
    ...named('donations', settings.donationUrl),
    ...named('ads', settings.adLoaderUrl),
    ...named('analytics', settings.analyticsUrl),
    ...named('errors', settings.sentryDsn),
  ];
}

export function contactWarnings({ publicUrl, contactUrl, feedbackUrl }: Settings): string[] {
  if (!publicUrl || contactUrl || feedbackUrl) return [];

  return [
    'The support, legal and privacy pages have no address for writing to you. Set TERN_CONTACT_URL.',
  ];
}

/** The settings that the browser is told. */
export function describeSite(settings: Settings): Site {
  const slots = adFrames(settings).map(({ slot }) => slot);
  const { analyticsUrl, analyticsDomain = null } = settings;

  if (analyticsDomain && !analyticsUrl) {
    throw new Error('TERN_ANALYTICS_DOMAIN needs TERN_ANALYTICS_URL.');
  }

  return {
    mode: settings.mode,
    apiUrl: `${settings.apiUrl?.replace(/\/api$/, '') ?? ''}/api/`,
    oldDataCutoffHours: settings.oldDataCutoffHours,
    homeOrganizationId: settings.homeOrganizationId,
    announcementsOrganizationId: settings.announcementsOrganizationId,
    mapStyleUrl: settings.mapStyleUrl ?? null,
    links: {
      legal: settings.legalUrl ?? null,
      privacy: settings.privacyUrl ?? null,
      contact: settings.contactUrl ?? null,
      feedback: settings.feedbackUrl ?? null,
      social: socialLinks(settings),
    },
    donationUrl: settings.donationUrl ?? null,
    ads: slots.length > 0 ? { slots } : null,
    analytics: analyticsUrl ? { url: analyticsUrl, domain: analyticsDomain } : null,
    sentryDsn: settings.sentryDsn ?? null,
    outsideServices: outsideServices(settings),
  };
}
