import { SHARE_PARAMETER } from '@tern/shared/domain';
import { useLocation, useNavigate, useStore } from '@tern/shared/runtime';
import { useEffect, type ReactElement } from 'react';
import { dialogOnDemand } from '../dialogs';
import { withShareToken } from './share-link';
import { isOfferOpen, offerSignUp } from './sign-up-offer';

const RecipientDialog = dialogOnDemand(
  async () => (await import('./recipient-dialog')).RecipientDialog,
);
const SignUpDialog = dialogOnDemand(async () => (await import('./sign-up-dialog')).SignUpDialog);

const closeOffer = (): void => isOfferOpen.set(false);

/** Greets whoever follows a shared link, and shows the offer to sign up. Mount it once in a remote. */
export function ShareArrival(): ReactElement | null {
  const navigate = useNavigate();
  const token = new URLSearchParams(useLocation().search).get(SHARE_PARAMETER);
  const isOffered = useStore(isOfferOpen);

  useEffect(() => closeOffer, []);

  const dismiss = (): void => {
    void navigate(withShareToken(location.pathname + location.search, null), { replace: true });
    offerSignUp();
  };

  if (token !== null) return <RecipientDialog key={token} token={token} onClose={dismiss} />;
  return isOffered ? <SignUpDialog onClose={closeOffer} /> : null;
}
