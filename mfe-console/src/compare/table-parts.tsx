import type { PlatformMarker } from '@tern/shared/contract';
import { chakra, type SystemStyleObject } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

/** On a phone a row's name takes a line of its own, which leaves the whole width to the platforms. */
export const TABLE: SystemStyleObject = {
  '&, & > tbody': { display: 'block' },
  '& > thead': {
    display: 'block',
    position: 'sticky',
    top: 'var(--header-height)',
    zIndex: 'raised',
    bg: 'card',
    borderTopRadius: 'card',
    boxShadow: '0 1px 0 var(--tern-colors-divider)',
  },
  '& tr': {
    display: 'grid',
    gridTemplateColumns: {
      base: 'repeat(var(--platforms), minmax(0, 1fr))',
      lg: '290px repeat(var(--platforms), minmax(0, 1fr))',
    },
  },
  '& > tbody > tr': { borderTop: 'divider' },
  '& :is(th, td)': { px: { base: 2.5, md: 5 }, textAlign: 'left', overflowWrap: 'anywhere' },
  '& > tbody td': {
    alignContent: { lg: 'center' },
    pt: { lg: 2 },
    pb: { base: 2.5, lg: 2 },
    borderLeft: { lg: 'divider' },
  },
};

export function Section({
  title,
  platformCount,
  children,
}: {
  title: string;
  platformCount: number;
  children: ReactNode;
}): ReactElement {
  return (
    <tbody>
      <tr>
        <chakra.th
          scope="rowgroup"
          colSpan={platformCount + 1}
          gridColumn="1 / -1"
          bg="paper"
          py={2.5}
        >
          <chakra.h2 textStyle="cardTitle">{title}</chakra.h2>
        </chakra.th>
      </tr>
      {children}
    </tbody>
  );
}

export function RowName({ children }: { children: ReactNode }): ReactElement {
  return (
    <chakra.th
      scope="row"
      display="flex"
      alignItems="center"
      justifyContent="space-between"
      gap={2}
      gridColumn={{ base: '1 / -1', lg: 'auto' }}
      minH={{ base: 9, lg: 12 }}
      textStyle="label"
      color="muted"
    >
      {children}
    </chakra.th>
  );
}

export function FactRow({
  name,
  platforms,
  children,
}: {
  name: string;
  platforms: readonly PlatformMarker[];
  children: (platform: PlatformMarker) => ReactNode;
}): ReactElement {
  return (
    <tr>
      <RowName>{name}</RowName>
      {platforms.map((platform) => (
        <td key={platform.obs_dataset_id}>{children(platform)}</td>
      ))}
    </tr>
  );
}
