import { partnerLogoUrl, removePartner } from '@tern/shared/api';
import { MAX_PARTNERS } from '@tern/shared/domain';
import { useSwitch } from '@tern/shared/runtime';
import { Box, Button, Flex, Stack, Text, chakra } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Card } from '../console/card';
import type { TabProps } from '../console/tab-props';
import { useChange } from '../console/use-change';
import { PartnerDialog, type Partner } from './partner-dialog';

const ICON = { variant: 'ghost', shape: 'icon' } as const;

export function PartnersCard({ platform, access }: TabProps): ReactElement {
  const { obs_dataset_id: id, obs_dataset_partners: partners } = platform;
  const isShown = useSwitch('sponsors');
  const [editing, setEditing] = useState<{ partner?: Partner }>();
  const [doomed, setDoomed] = useState<Partner>();
  const removal = useChange((partnerId: number) => removePartner(id, partnerId));

  return (
    <Card
      title="Partners"
      hint={
        isShown
          ? 'Credited on the platform page'
          : 'Listed in the API, but not on this site’s pages'
      }
    >
      {partners.length === 0 && (
        <Text textStyle="small" color="muted">
          No partners yet.
        </Text>
      )}
      <Stack as="ul" gap={2} _empty={{ display: 'none' }}>
        {partners.map(({ partner }) => (
          <Flex as="li" key={partner.partner_id} alignItems="center">
            {partner.s3_path && (
              <chakra.img
                src={partnerLogoUrl(partner.s3_path)}
                alt={`Logo of ${partner.name}`}
                w={16}
                h={10}
                mr={3}
                objectFit="contain"
              />
            )}
            <Box flex={1} minW={0}>
              <Text textStyle="label" overflowWrap="anywhere">
                {partner.name}
              </Text>
              <Text textStyle="caption" color="muted" truncate>
                {partner.url}
              </Text>
            </Box>
            {access.canAdminister && (
              <>
                <Button
                  {...ICON}
                  aria-label={`Edit ${partner.name}`}
                  onClick={() => setEditing({ partner })}
                >
                  <Pencil size={16} />
                </Button>
                <Button
                  {...ICON}
                  aria-label={`Remove ${partner.name}`}
                  onClick={() => setDoomed(partner)}
                >
                  <Trash2 size={16} />
                </Button>
              </>
            )}
          </Flex>
        ))}
      </Stack>
      {access.canAdminister && partners.length < MAX_PARTNERS && (
        <Button alignSelf="start" onClick={() => setEditing({})}>
          <Plus size={16} /> Add partner
        </Button>
      )}

      {editing && (
        <PartnerDialog
          obsDatasetId={id}
          partner={editing.partner}
          onClose={() => setEditing(undefined)}
        />
      )}
      {doomed && (
        <ConfirmDialog
          title="Remove this partner?"
          confirmLabel="Remove"
          isDestructive
          onConfirm={() => removal.mutateAsync(doomed.partner_id)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.name} will no longer be credited for this platform.
        </ConfirmDialog>
      )}
    </Card>
  );
}
