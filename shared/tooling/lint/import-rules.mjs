import { relative } from 'node:path';
import { ROOT } from '../processes.mjs';
import { checkImport } from './boundaries.mjs';

/** The ESLint rule that holds every import, re-export and `import()` to the boundaries. */
export const importRules = {
  meta: { type: 'problem', schema: [] },

  create(context) {
    const file = relative(ROOT, context.filename).replaceAll('\\', '/');

    const check = (node) => {
      if (typeof node.source?.value !== 'string') return;

      const message = checkImport(
        file,
        node.source.value,
        (node.importKind ?? node.exportKind) === 'type',
      );
      if (message) context.report({ node: node.source, message });
    };

    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
    };
  },
};
