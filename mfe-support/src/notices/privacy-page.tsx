import { links } from '@tern/shared/domain';
import { useBrand, useSite } from '@tern/shared/runtime';
import { Link } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { HowToReach } from '../contact';
import { Notice, Topic } from './notice';
import { OutsideServices } from './outside-services';

export function PrivacyPage(): ReactElement {
  const { name, switches } = useBrand();

  return (
    <Notice
      title="Privacy Policy"
      summary={`You can read ${name} without saying who you are. This is what it stores.`}
      ownUrl={useSite().links.privacy}
    >
      <Topic title="In your browser">
        <ul>
          <li>
            Your preferences, such as units and time zone, and where you left the Support tab. Once
            you choose units or pin a reading, a cookie holds those choices and nothing else, so
            that pages arrive in your units.
          </li>
          <li>
            A copy of the latest public readings and of the site’s own files, to show when you lose
            the signal.
          </li>
          <li>The text of a group that you have begun to create, until you close the tab.</li>
          <li>
            Once you sign in, a token and a cookie that keep you signed in, and a cookie that lists
            your favorites for the map. Logging out removes them, and keeps only a note of whether
            the server has been told. Signing in at another provider also leaves a short-lived
            cookie, and a note of the page to come back to. Until you choose units or sign in, this
            site sets no cookie.
          </li>
        </ul>
      </Topic>

      <Topic title="On the server">
        <p>
          Your IP address is used to limit how fast requests may come, and can appear in the
          server’s logs. If you make an account, the server also keeps:
        </p>
        <ul>
          <li>Your username, name and email address, and a hash of your password.</li>
          <li>
            A phone number and a picture, if you add them. The picture is stripped of its location
            and other metadata. Anyone who has its address can see it.
          </li>
          <li>
            Your preferences, favorites and their nicknames, and the groups that you belong to.
          </li>
          <li>When you joined, when each open session began, and any provider that you used.</li>
          <li>
            For about a day: verification codes, hashed, with the address that they went to, and a
            sign-up that you did not finish. Sign-in attempts are counted for about an hour, under a
            hash.
          </li>
          <li>Messages to you, in its outbox and log, where no mail or SMS service is set.</li>
        </ul>
      </Topic>

      <Topic title="When you ask for it">
        <ul>
          <li>
            Near me uses your location in your browser. The server gets it rounded to about a
            kilometer, and may ask the weather service for the warnings there.
          </li>
          <li>
            An issue report is mailed to the platform’s owners or to the site’s admins, with your
            email address if you give one.
          </li>
          <li>
            An ice report is public, with its time and exact position, and never with your name. It
            stays when you delete your account, with nothing that ties it to you.
          </li>
          <li>A webcam is loaded from its owner’s server, which then sees your IP address.</li>
        </ul>
      </Topic>

      <Topic title="Outside services">
        <OutsideServices />
      </Topic>

      <Topic title="Your data is yours">
        {switches.userProfile && (
          <p>
            On your <Link to={links.profile()}>profile</Link> you can download what is stored about
            you, or delete your account. Deleting is immediate. Logs, backups and the outbox keep
            their copies until they are cleared, and a group’s platforms and readings stay with the
            group.
          </p>
        )}
        <p>
          <HowToReach />
        </p>
      </Topic>
    </Notice>
  );
}
