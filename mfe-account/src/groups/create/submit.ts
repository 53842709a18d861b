import { addGroupPicture, createGroup, requestVerification } from '@tern/shared/api';
import type { GroupDetail } from '@tern/shared/contract';
import type { InviteRow } from '../../members/invite-rules';
import { sendInvitations } from '../../members/send-invitations';
import { toApplicationBody, type Application, type Details } from '../form/rules';

export interface DraftImage {
  name: string;
  blob: Blob;
  previewUrl: string;
}

export interface Draft {
  details: Details;
  images: DraftImage[];
  invites: InviteRow[];
}

export interface Outcome {
  group: GroupDetail;
  /** What failed once the group was there. Each can be done again in its settings. */
  problems: string[];
}

/** It throws only while there is no group, so that trying again never makes a second one. */
export async function submitGroup(
  { details, images, invites }: Draft,
  application: Application | null,
  onProgress: (label: string) => void,
): Promise<Outcome> {
  onProgress('Creating the group');

  let group = await createGroup(details);
  const id = group.organization_id;
  const problems: string[] = [];

  for (const { name, blob } of images) {
    onProgress(`Sending ${name}`);
    await addGroupPicture(id, blob).catch(({ message }: Error) =>
      problems.push(`${name} was not added. ${message}`),
    );
  }

  try {
    if (application) group = await requestVerification(id, toApplicationBody(application));
  } catch (error) {
    problems.push(`Verification was not requested. ${(error as Error).message}`);
  }

  for (const { email } of await sendInvitations(id, invites)) {
    problems.push(`${email.trim()} was not invited.`);
  }
  return { group, problems };
}
