import stopServices from './global-teardown';
import { findPostgres, startLocalPostgres } from './local-postgres';
import { findRedis, startLocalRedis } from './local-redis';
import { sharedServices, type SharedService } from './shared-services';

const NEEDS_NO_SERVICES = /^libs\/(?!event-store|testing)[\w-]+(\/|$)/;
const MISSING = 'Found neither a Docker engine nor local Postgres and Redis programs.';

async function share(postgres: Promise<SharedService>, redis: Promise<SharedService>): Promise<void> {
  for (const result of await Promise.allSettled([postgres, redis])) {
    if (result.status === 'fulfilled') sharedServices.push(result.value);
  }
  try {
    const urls = { TEST_POSTGRES_URL: (await postgres).url, TEST_REDIS_URL: (await redis).url };
    Object.assign(process.env, urls);
  } catch (error) {
    await stopServices();
    throw error;
  }
}

async function startContainers(): Promise<boolean> {
  const containers = await import('./containers');
  if (!(await containers.dockerAnswers())) return false;
  try {
    await share(containers.startPostgresContainer(), containers.startRedisContainer());
    return true;
  } catch (error) {
    console.warn(`\nDocker answers, but the containers did not start: ${String(error)}`);
    return false;
  }
}

export default async function startServices(config: { testPathPatterns: { patterns: string[] } }) {
  const { patterns } = config.testPathPatterns;
  if (patterns.length > 0 && patterns.every((pattern) => NEEDS_NO_SERVICES.test(pattern))) return;

  if (await startContainers()) return;
  if (findPostgres() && findRedis()) return share(startLocalPostgres(), startLocalRedis());
  if (process.env.CI === 'true') throw new Error(`${MISSING} With CI=true no test may be skipped.`);
  console.warn(
    `\n${MISSING}\nSkipping the tests that need them: races between writers, several nodes, and faults.` +
      ' The others run on the embedded database.',
  );
}
