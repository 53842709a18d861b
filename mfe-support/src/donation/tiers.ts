import { Anchor, Bird, CloudSun, Feather, Waves, type LucideIcon } from 'lucide-react';

export interface Tier {
  name: string;
  icon: LucideIcon;
  monthlyDollars: number;
  yearlyDollars: number;
  raffleEntries: number;
  benefits: string;
}

export const TIERS: readonly Tier[] = [
  {
    name: 'Squawk Squad',
    icon: Bird,
    monthlyDollars: 5,
    yearlyDollars: 50,
    raffleEntries: 1,
    benefits: 'Your name on the supporter list on the website.',
  },
  {
    name: 'Wave Watcher',
    icon: Waves,
    monthlyDollars: 10,
    yearlyDollars: 100,
    raffleEntries: 2,
    benefits: 'Squawk Squad benefits, plus a sticker pack.',
  },
  {
    name: 'Coast Keeper',
    icon: Anchor,
    monthlyDollars: 25,
    yearlyDollars: 250,
    raffleEntries: 3,
    benefits: 'Wave Watcher benefits, plus headwear and early access to new features.',
  },
  {
    name: 'Wing Warden',
    icon: Feather,
    monthlyDollars: 50,
    yearlyDollars: 500,
    raffleEntries: 4,
    benefits: 'Coast Keeper benefits, plus a sweater and beta testing of new versions.',
  },
  {
    name: 'Sky Skipper',
    icon: CloudSun,
    monthlyDollars: 100,
    yearlyDollars: 1000,
    raffleEntries: 6,
    benefits:
      'Wing Warden benefits, plus event invitations, special recognition and a chance to suggest features.',
  },
];

export function formatEntries({ raffleEntries }: Tier): string {
  return `${raffleEntries} raffle ${raffleEntries === 1 ? 'entry' : 'entries'}`;
}
