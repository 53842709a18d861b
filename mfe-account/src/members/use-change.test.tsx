import { QueryClientProvider, createQueryClient } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { act, render, screen } from '@testing-library/react';
import { KEEPS_FOCUS, useChange } from './use-change';

function Requests({ hasButton, call }) {
  const { run } = useChange();

  return (
    <section aria-label="Requests" {...KEEPS_FOCUS}>
      {hasButton && <button onClick={() => run(call, 'Accepted.')}>Accept</button>}
    </section>
  );
}

afterEach(() => jest.restoreAllMocks());

test.each([true, false])(
  'the keyboard stays, if the button is there at the reply: %s',
  async (stays) => {
    let reply;
    const client = createQueryClient();
    const call = () => new Promise((resolve) => (reply = resolve));
    const page = (hasButton: boolean) => (
      <QueryClientProvider client={client}>
        <Requests hasButton={hasButton} call={call} />
      </QueryClientProvider>
    );
    const { rerender } = render(page(true));

    jest.spyOn(notify, 'success').mockImplementation();
    screen.getByRole('button').focus();
    act(() => screen.getByRole('button').click());
    rerender(page(stays));
    await act(async () => reply());

    expect(document.activeElement).toBe(screen.getByRole('region'));
  },
);
