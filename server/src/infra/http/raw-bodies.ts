import { HttpProblem } from '../errors';
import type { App } from './app-type';

const NOT_A_FORM =
  'Send the file itself as the body, as curl --data-binary @FILE does, not a form.';

/** Leaves every body of this scope unparsed, for routes that read a file from `request.raw`. */
export function takeRawBodies(scope: App): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _body, done) => done(null));
  scope.addHook('preParsing', ({ headers }, _reply, _body, done) => {
    const isForm = /^multipart\//i.test(headers['content-type'] ?? '');

    // The content says what a file is, so even a malformed type does no harm.
    delete headers['content-type'];
    done(isForm ? new HttpProblem(415, NOT_A_FORM) : null);
  });
}
