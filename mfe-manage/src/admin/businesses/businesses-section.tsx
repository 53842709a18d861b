import type { FeaturedBusiness } from '@tern/shared/contract';
import { dayAt, decimalDegrees, formatTime } from '@tern/shared/domain';
import { BusinessSummary } from '@tern/shared/platform';
import { callApi, privateQuery, useClock, useQuery, useSwitch } from '@tern/shared/runtime';
import { Button, EmptyState, Notice } from '@tern/shared/ui';
import { Plus, Store, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useConfirmedChange, type Question } from '../parts/confirm-change';
import { Loaded } from '../parts/loaded';
import { PeriodStatus, type Period } from '../parts/period-status';
import { Row, RowNote, Rows } from '../parts/rows';
import { SectionHead } from '../parts/section-head';
import { BUSINESSES_PATH, BusinessDialog } from './business-dialog';

function periodOf({ first_day, last_day }: FeaturedBusiness, today: string): Period {
  if (first_day && first_day > today) return 'scheduled';
  return last_day && last_day < today ? 'expired' : 'showing';
}

function whereAndWhen({ latitude, longitude, first_day, last_day }: FeaturedBusiness): string {
  const date = (day: string): string => formatTime(Date.parse(day) / 1000, 'UTC', 'date');
  const isPlaced = latitude !== null && longitude !== null;

  return [
    isPlaced ? `Near ${decimalDegrees({ latitude, longitude })}` : 'Everywhere',
    first_day && `from ${date(first_day)}`,
    last_day && `through ${date(last_day)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

const removal = ({ business_id, name }: FeaturedBusiness): Question => ({
  title: `Delete ${name}?`,
  consequence: 'It goes for good. To keep it for another season, give it a last day instead.',
  confirmLabel: 'Delete',
  isDestructive: true,
  send: () => callApi('DELETE', `${BUSINESSES_PATH}/${business_id}`),
  done: `${name} is deleted.`,
});

export function BusinessesSection(): ReactElement {
  const call = useQuery(privateQuery<FeaturedBusiness[]>(`${BUSINESSES_PATH}/all`));
  const [confirmation, ask] = useConfirmedChange();
  const [editing, setEditing] = useState<{ business?: FeaturedBusiness }>();
  const today = dayAt(useClock().nowSeconds, 'UTC');
  const isShown = useSwitch('sponsors');

  const row = (business: FeaturedBusiness): ReactElement => (
    <Row
      key={business.business_id}
      status={<PeriodStatus period={periodOf(business, today)} />}
      actions={
        <>
          <Button aria-label={`Edit ${business.name}`} onClick={() => setEditing({ business })}>
            Edit
          </Button>
          <Button
            shape="icon"
            aria-label={`Delete ${business.name}`}
            onClick={() => ask(removal(business))}
          >
            <Trash2 size={16} />
          </Button>
        </>
      }
    >
      <BusinessSummary business={business} />
      <RowNote pl="60px">{whereAndWhen(business)}</RowNote>
    </Row>
  );

  return (
    <>
      <SectionHead
        title="Featured Businesses"
        hint="They show on the support page, and beneath the readings of platforms near them."
      >
        <Button variant="primary" onClick={() => setEditing({})}>
          <Plus size={16} /> Feature a business
        </Button>
      </SectionHead>
      {!isShown && <Notice>This brand's sponsors switch is off, so it shows none of them.</Notice>}
      <Loaded name="The businesses" call={call}>
        {(all) =>
          all.length > 0 ? (
            <Rows aria-label="Businesses">{all.map(row)}</Rows>
          ) : (
            <EmptyState layerStyle="card" icon={<Store />} title="No business is featured" />
          )
        }
      </Loaded>
      {confirmation}
      {editing && <BusinessDialog {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
