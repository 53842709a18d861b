import { GREAT_LAKES, type GreatLake } from '@tern/shared/domain';
import { Grid, Span, chakra } from '@tern/shared/ui';
import { Waves } from 'lucide-react';
import type { ReactElement } from 'react';
import { lakeLabel, type Choices } from './choices';
import SHAPES from './lake-shapes.generated.json';

type Lake = Choices['lake'];

const Card = chakra(
  'button',
  {
    base: {
      display: 'flex',
      flexDirection: 'column',
      alignItems: 'center',
      gap: 1.5,
      p: 2,
      bg: 'paper',
      border: 'divider',
      borderRadius: 'control',
      fontSize: '13px',
      fontWeight: 600,
      cursor: 'pointer',
      _hover: { bg: 'tint' },
      '& > svg': { w: 'full', h: 12, color: 'primary' },
      '&[aria-pressed=true]': {
        bg: 'tint',
        borderColor: 'ink',
        boxShadow: 'inset 0 0 0 1px var(--tern-colors-ink)',
      },
    },
  },
  { defaultProps: { type: 'button' } },
);

function Outline({ lake, isChosen }: { lake: GreatLake; isChosen: boolean }): ReactElement {
  return (
    <svg aria-hidden viewBox={SHAPES[lake].viewBox} overflow="visible">
      <path
        d={SHAPES[lake].path}
        fill="currentColor"
        fillOpacity={isChosen ? 1 : 0.28}
        fillRule="evenodd"
        stroke="currentColor"
        strokeWidth={0.75}
        strokeLinejoin="round"
        vectorEffect="non-scaling-stroke"
      />
    </svg>
  );
}

export interface LakeCardsProps {
  chosen: Lake;
  countOn: (lake: Lake) => number;
  onChoose: (lake: Lake) => void;
}

export function LakeCards({ chosen, countOn, onChoose }: LakeCardsProps): ReactElement {
  return (
    <Grid gridTemplateColumns="repeat(3, minmax(0, 1fr))" gap={2}>
      {(['all', ...GREAT_LAKES] as const).map((lake) => (
        <Card
          key={lake}
          aria-pressed={lake === chosen}
          onClick={() => onChoose(lake === chosen ? 'all' : lake)}
        >
          {lake === 'all' ? (
            <Waves strokeWidth={1} />
          ) : (
            <Outline lake={lake} isChosen={lake === chosen} />
          )}
          <span>
            {lakeLabel(lake).replace('Lake ', '')}{' '}
            <Span ml={0.5} fontWeight={500} color="muted">
              {countOn(lake)}
            </Span>
          </span>
        </Card>
      ))}
    </Grid>
  );
}
