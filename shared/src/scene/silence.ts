import { eventStatus, type PlatformEvent } from '@tern/shared/domain';

/** Why a platform shows no current reading. With no server, its silence may be only the browser's. */
export function silenceMessage(event: PlatformEvent | null, isOffline = false): string {
  if (event === 'testing') return 'This platform is being tested.';
  if (eventStatus(event) === 'recovered')
    return 'It looks like this platform has been recovered for the season.';

  return isOffline
    ? 'Its newer readings cannot be fetched while you are offline.'
    : "This platform doesn't appear to be sending us data.";
}
