import { wholeNumber } from './fields';

/** Requests and invitations send mail to other people, so each is counted by the hour. */
export const MEMBER_SETTINGS = {
  invitationDays: wholeNumber(1, 365).default(14),
  maxInvitationsPerSender: wholeNumber().default(30),
  maxJoinRequestsPerSender: wholeNumber().default(20),
  maxMembershipRepeats: wholeNumber().default(3),
};
