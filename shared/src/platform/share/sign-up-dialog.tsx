import type { Switch } from '@tern/shared/domain';
import { bus, useBrand } from '@tern/shared/runtime';
import { Box, Button, Flex, Text, chakra } from '@tern/shared/ui';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import { Bell, MapPin, Share2, SlidersHorizontal, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

const BENEFITS: { icon: LucideIcon; name: string; text: string; needs?: Switch }[] = [
  {
    icon: MapPin,
    name: 'Pinned locations',
    text: 'Keep your favorite spots one tap away.',
    needs: 'favorites',
  },
  {
    icon: Bell,
    name: 'Customizable alerts',
    text: 'Hear when a reading passes your limit.',
    needs: 'userAlerts',
  },
  {
    icon: SlidersHorizontal,
    name: 'Saved preferences',
    text: 'Your units and pins, on every device.',
    needs: 'userPreferences',
  },
  { icon: Share2, name: 'Sharing', text: 'Show your friends and crew what the lake is doing.' },
];

export function SignUpDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { switches } = useBrand();
  const benefits = BENEFITS.filter(({ needs }) => !needs || switches[needs]);

  const open = (form: 'sign-in' | 'sign-up'): void => {
    onClose();
    bus.emit('sign-in:request', { form });
  };

  return (
    <Dialog title="Unlock the Full Power of the Great Lakes!" widthPx={580} onClose={onClose}>
      <chakra.ul display="grid" gap={4} mt={3}>
        {benefits.map(({ icon: Icon, name, text }) => (
          <chakra.li key={name} display="flex" alignItems="center" gap={3.5}>
            <Flex flexShrink={0} p={2.5} borderRadius="full" bg="tint" color="primary">
              <Icon size={20} />
            </Flex>
            <Box>
              <Text fontWeight={700}>{name}</Text>
              <Text textStyle="small" color="muted">
                {text}
              </Text>
            </Box>
          </chakra.li>
        ))}
      </chakra.ul>

      <DialogActions>
        <Button onClick={() => open('sign-in')}>Log In</Button>
        <Button variant="primary" onClick={() => open('sign-up')}>
          Create Account
        </Button>
      </DialogActions>
    </Dialog>
  );
}
