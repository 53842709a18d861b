import type { GroupApplication } from '@tern/shared/contract';
import { GROUP_LIMITS, isDialable, readWebAddress } from '@tern/shared/domain';

export type Errors<Values> = Partial<Record<keyof Values, string>>;

export interface Details {
  name: string;
  /** HTML, or '' while it has no words. */
  description: string;
  url: string;
}

export type Application = Record<keyof GroupApplication, string>;

export const NO_APPLICATION: Application = { position: '', years: '', phone: '', purpose: '' };

export function hasErrors(errors: object): boolean {
  return Object.keys(errors).length > 0;
}

export function checkDetails({ name, description, url }: Details): Errors<Details> {
  const errors: Errors<Details> = {};
  const excess = description.length - GROUP_LIMITS.descriptionLength;

  if (!name.trim()) errors.name = 'Group Name is required';
  if (!description) errors.description = 'Group Description is required';
  if (excess > 0)
    errors.description = `Group Description is too long. Take out about ${excess} characters.`;
  if (url.trim() && !readWebAddress(url)) errors.url = 'Enter a web address, such as example.org';
  return errors;
}

export function checkApplication(application: Application): Errors<Application> {
  const errors: Errors<Application> = {};
  const years = application.years.trim();
  const phone = application.phone.trim();

  if (!/^\d*$/.test(years) || Number(years) > GROUP_LIMITS.years) {
    errors.years = `Enter a whole number from 0 to ${GROUP_LIMITS.years}`;
  }
  if (phone && !isDialable(phone)) errors.phone = 'Enter a phone number, such as 216-555-0123';
  return errors;
}

/** What is blank is left out. */
export function toApplicationBody({
  position,
  years,
  phone,
  purpose,
}: Application): GroupApplication {
  return {
    position: position.trim() || undefined,
    years: years.trim() ? Number(years) : undefined,
    phone: phone.trim() || undefined,
    purpose: purpose.trim() || undefined,
  };
}
