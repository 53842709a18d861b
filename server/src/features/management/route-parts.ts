import { z } from 'zod';

export const tags = ['Management'];

export const forContributors = { access: { role: 'contributor', of: 'obs-dataset' } } as const;
export const forAdmins = { access: { role: 'admin', of: 'obs-dataset' } } as const;

export const DONE = { 204: z.undefined().describe('Done') };
