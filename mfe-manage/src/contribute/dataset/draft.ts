import type { Dataset, DatasetChange } from '@tern/shared/contract';
import type { Faults } from '../faults';

export const LABELS = {
  organization_id: 'Group',
  title: 'Title',
  description: 'Summary',
  keywords: 'Keywords',
  start_date: 'First day',
  end_date: 'Last day',
  license: 'License',
  citation: 'Citation',
  links: 'Links',
};
export type Field = keyof typeof LABELS;
export type TextName = Exclude<Field, 'links'>;

export interface Draft extends Record<TextName, string> {
  waters: string[];
  links: Dataset['links'];
}

export function toDraft(dataset: Partial<Dataset>, group: string): Draft {
  return {
    organization_id: group,
    title: dataset.title ?? '',
    description: dataset.description ?? '',
    keywords: dataset.keywords?.join(', ') ?? '',
    start_date: dataset.start_date ?? '',
    end_date: dataset.end_date ?? '',
    license: dataset.license ?? '',
    citation: dataset.citation ?? '',
    waters: dataset.waters ?? [],
    links: dataset.links ?? [],
  };
}

export function isFaultyLink({ label, url }: Dataset['links'][number]): boolean {
  return Boolean(label.trim() || url.trim()) && !/^https?:\/\/\S+$/i.test(url.trim());
}

export function findFaults(draft: Draft): Faults<Field> {
  const { organization_id, title, start_date: start, end_date: end, links } = draft;

  return {
    ...(!organization_id && { organization_id: 'Group is required' }),
    ...(!title.trim() && { title: 'Title is required' }),
    ...(start && end && end < start && { end_date: 'Last day is before the first day' }),
    ...(links.some(isFaultyLink) && { links: 'Each link needs an http:// or https:// address' }),
  };
}

/** A link with no label is named by its address, and an empty one is dropped. */
export function toFields(draft: Draft): Required<DatasetChange> {
  const links = draft.links.map(({ label, url }) => ({
    label: label.trim() || url.trim().slice(0, 100),
    url: url.trim(),
  }));

  return {
    title: draft.title.trim(),
    description: draft.description,
    keywords: draft.keywords.split(',').flatMap((word) => word.trim() || []),
    waters: draft.waters,
    links: links.filter(({ url }) => url),
    license: draft.license.trim() || null,
    citation: draft.citation.trim() || null,
    start_date: draft.start_date || null,
    end_date: draft.end_date || null,
  };
}
