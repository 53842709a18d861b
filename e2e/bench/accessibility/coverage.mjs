import { readFile, readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { ROOT } from '../../../shared/tooling/processes.mjs';

const { matchRoutes } = createRequire(join(ROOT, 'shared/'))('react-router-dom');

/** A file of `domain` that imports only types. Node 20 cannot import TypeScript itself. */
async function importDomain(name) {
  const source = await readFile(join(ROOT, `shared/src/domain/${name}.ts`), 'utf8');
  const code = ts.transpile(source, { module: 'esnext', target: 'esnext' });

  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** The source of each `path={…}` and `path: …` in a file. A bare name repeats one of the latter. */
function pathExpressions(node) {
  const isPath =
    (ts.isJsxAttribute(node) || ts.isPropertyAssignment(node)) && node.name.getText() === 'path';
  if (!isPath) return node.getChildren().flatMap(pathExpressions);

  const { initializer } = node;
  const value = ts.isJsxExpression(initializer) ? initializer.expression : initializer;

  return ts.isIdentifier(value) ? [] : [value.getText()];
}

/** The path of every `<Route>` in a package's source. */
async function declaredPaths(packageName, scope) {
  const folder = join(ROOT, packageName, 'src');
  const paths = [];

  for (const name of await readdir(folder, { recursive: true })) {
    if (!/(?<!\.test)\.tsx$/.test(name)) continue;

    const source = await readFile(join(folder, name), 'utf8');
    if (!/<Route\s/.test(source)) continue;

    const file = ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true);
    paths.push(...pathExpressions(file).map((text) => runInNewContext(text, scope)));
  }
  if (paths.length === 0) throw new Error(`No route was found in ${packageName}.`);
  return paths;
}

/** The rows of the route table, and the routes of each package, that none of these paths opens. */
export async function unvisitedRoutes(pathnames, slug) {
  const { REMOTE_NAMES, ROUTES, matchRoute } = await importDomain('routes');
  const { links } = await importDomain('links');
  const ruleOf = (pathname) => matchRoute(pathname, slug);
  const missed = ROUTES.filter((rule) => !pathnames.some((one) => ruleOf(one) === rule)).map(
    ({ prefix }) => `route table: ${prefix}`,
  );

  for (const name of ['shell', ...REMOTE_NAMES]) {
    const paths = await declaredPaths(name, { links, useBrand: () => ({ slug }) });
    const routes = paths.map((path) => ({ path }));
    const opened = pathnames
      .filter((one) => (ruleOf(one)?.remote ?? 'shell') === name)
      .map((one) => matchRoutes(routes, one)?.[0].route.path);

    missed.push(
      ...paths.filter((path) => !opened.includes(path)).map((path) => `${name}: ${path}`),
    );
  }
  return missed;
}
