import { ApiError, SiteContext } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { postAuth } from '../auth-calls';
import { ConfirmForm } from './confirm';
import { SignUpForm } from './sign-up';

jest.mock('../auth-calls');

const SITE = { brand: { colors: {}, fonts: {}, map: { markerColors: {} } }, site: {} };

const show = (form) =>
  render(
    <SiteContext value={SITE}>
      <ThemeProvider>{form}</ThemeProvider>
    </SiteContext>,
  ).container;
const press = (name: string) => userEvent.click(screen.getByText(name));

test('sign-up gives the username rule beforehand, and every fault at once', async () => {
  show(<SignUpForm />);
  expect(screen.getByLabelText('Username')).toHaveAccessibleDescription(/3 to 30 letters/);

  await userEvent.type(screen.getByLabelText('Username'), 'a b');
  await userEvent.type(screen.getByLabelText('Email'), 'nope{Enter}');
  expect(screen.getByLabelText('Username')).toBeInvalid();
  expect(screen.getByLabelText('Email')).toHaveAccessibleDescription(/name@example.org/);
});

test('a refused code is announced once, its tries run out, and a new one starts over', async () => {
  const enter = () => Promise.reject(new ApiError(422, 'Check it.'));
  const form = show(<ConfirmForm options={{ sends_mail: true }} pending={{}} enter={enter} />);

  await userEvent.keyboard('000000{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('Check it.');
  expect(form).not.toContainElement(screen.getByRole('alert'));
  expect(form).toHaveTextContent('Check it.');

  for (let tries = 1; tries < 5; tries++) await press('Confirm');
  expect(form).toHaveTextContent('That code has had its 5 tries.');

  jest.mocked(postAuth).mockResolvedValue(undefined);
  await press('Resend Code');
  expect(form).toHaveTextContent('A new code is on its way.');
  expect(document.body).not.toHaveTextContent('tries');

  await press('Confirm');
  expect(form).toHaveTextContent('Check it.');
  expect(form).not.toHaveTextContent('on its way');
});
