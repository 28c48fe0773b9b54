import { globSync } from 'node:fs';
import { routesOf } from '#shared/api/call.ts';
import { declaredCalls } from '#shared/api/calls.ts';

export function unansweredRoutes(answered) {
  return declaredCalls
    .flatMap(({ call }) => routesOf(call))
    .map(({ method, path }) => `${method} ${path}`)
    .filter((route) => !answered.includes(route));
}

/** Fails a whole run of the API tests in which some declared call, or alias of one, never answered 2xx. */
export class EveryCallAnswered {
  onInit(vitest) {
    this.vitest = vitest;
  }

  onTestRunEnd(modules) {
    const apiModules = modules.filter((module) => module.project.name === 'api');
    const isWholeRun =
      apiModules.length === globSync('tests/api/**/*.test.ts').length &&
      !this.vitest.getGlobalTestNamePattern();
    if (!isWholeRun) return;

    const answered = apiModules.flatMap((module) =>
      [...module.children.allTests()].flatMap((test) => test.meta().answered ?? []),
    );
    const missing = unansweredRoutes(answered);
    console.log(
      missing.length === 0
        ? 'Every declared call answered 2xx.'
        : `These calls never answered 2xx:\n${missing.join('\n')}`,
    );
    if (missing.length > 0) process.exitCode = 1;
  }
}
