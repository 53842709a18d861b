/** Updates a dataset's page as its form changes. Every page works without it. */
export const SCRIPT = `
const form = document.getElementById('choices');
let pending;

function showButtons() {
  for (const button of document.querySelectorAll('[data-copy], [data-check]')) button.hidden = false;
}

async function update() {
  const query = '?' + new URLSearchParams(new FormData(form));
  const parts = document.querySelectorAll('[data-live]');

  pending?.abort();
  const { signal } = (pending = new AbortController());
  document.body.classList.add('busy');

  try {
    const reply = await fetch(query, { signal });
    if (!reply.ok) throw new Error(reply.statusText);

    const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
    for (const { id } of document.querySelectorAll('details[open]')) {
      page.getElementById(id)?.setAttribute('open', '');
    }
    for (const part of parts) part.replaceChildren(...page.getElementById(part.id).childNodes);
    history.replaceState(null, '', query);
    showButtons();
  } catch {
    if (signal.aborted) return;

    const retry = Object.assign(document.createElement('button'), { className: 'button', onclick: update });
    retry.append('Retry');
    for (const part of parts) part.replaceChildren();
    document.getElementById('status').append('The URL could not be updated.');
    document.getElementById('result').append(retry);
  }
  document.body.classList.remove('busy');
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  const label = (button.dataset.label ??= button.textContent);

  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(source);
    button.textContent = 'Selected: copy it now';
  }
  setTimeout(() => (button.textContent = label), 3000);
}

document.addEventListener('click', ({ target }) => {
  if (target.dataset.copy) copy(target);
  if (!target.dataset.check) return;

  for (const box of form.querySelectorAll('[name=variable]')) box.checked = target.dataset.check === 'all';
  update();
});

showButtons();
if (form) {
  document.getElementById('update').hidden = true;
  form.addEventListener('change', update);
  form.addEventListener('submit', (event) => {
    if (event.submitter?.name === 'download') return;

    event.preventDefault();
    update();
  });
}
`;
