export const ISSUE_TOPICS = ['readings', 'damage', 'details', 'question', 'other'] as const;
export type IssueTopic = (typeof ISSUE_TOPICS)[number];

export const ISSUE_TOPIC_LABELS: Record<IssueTopic, string> = {
  readings: 'Readings look wrong or are missing',
  damage: 'The platform is damaged or adrift',
  details: 'Its name, position or webcam is wrong',
  question: 'A question about the data',
  other: 'Something else',
};

export const MAX_ISSUE_LENGTH = 4000;
