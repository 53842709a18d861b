import type { IssueReceipt, IssueReport } from '@tern/shared/contract';
import { ISSUE_TOPIC_LABELS, links } from '@tern/shared/domain';
import type { Mail } from '../../infra/messages';
import type { Settings } from '../../infra/settings';
import type { Platform } from '../platforms';

const WHY_YOU: Record<IssueReceipt['sent_to'], string> = {
  owners: "You get this as an admin of the platform's group.",
  site_admins: "You get this as a site admin, because the platform's group could not be reached.",
};

/** Each line is marked as a quotation, so that none can pass for the site's own words. */
function quote(message: string): string[] {
  return message
    .split(/[\r\n\p{Zl}\p{Zp}]+/u)
    .map((line) => line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ').trim())
    .filter(Boolean)
    .map((line) => `> ${line}`);
}

export function reportMail(
  { topic, message, reply_to: replyTo }: IssueReport,
  platform: Platform,
  role: IssueReceipt['sent_to'],
  { publicUrl, kind }: Settings,
): Omit<Mail, 'to'> {
  const name = `${kind === 'demo' ? 'simulated platform ' : ''}${platform.platform_name} (${platform.org_platform_id})`;

  return {
    subject: `Report on ${name}: ${ISSUE_TOPIC_LABELS[topic]}`,
    replyTo,
    paragraphs: [
      `A visitor wrote about ${name}. Topic: ${ISSUE_TOPIC_LABELS[topic]}.`,
      ...quote(message),
      replyTo
        ? `A reply goes to ${replyTo}, which has not been verified, and shows them your address.`
        : 'They left no address for a reply.',
      WHY_YOU[role],
    ],
    link: publicUrl
      ? { label: 'Open the platform', url: publicUrl + links.platform(platform.obs_dataset_id) }
      : undefined,
  };
}
