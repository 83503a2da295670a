import { GenericContainer, getContainerRuntimeClient, Wait } from 'testcontainers';
import { postgresSettings } from './local-postgres';
import { REDIS_SETTINGS } from './local-redis';

export const dockerAnswers = () =>
  getContainerRuntimeClient().then(
    () => true,
    () => false,
  );

async function serve(image: GenericContainer, port: number, urlAt: (address: string) => string) {
  const container = await image.withExposedPorts(port).start();
  return {
    url: urlAt(`${container.getHost()}:${container.getMappedPort(port)}`),
    stop: async () => void (await container.stop()),
  };
}

export function startPostgresContainer() {
  const password = crypto.randomUUID();
  const image = new GenericContainer('postgres:17-alpine')
    .withEnvironment({ POSTGRES_PASSWORD: password })
    .withCommand(['postgres', ...postgresSettings({ fsync: false })])
    // The image starts a temporary server first.
    .withWaitStrategy(Wait.forLogMessage(/ready to accept connections/, 2));
  return serve(image, 5432, (address) => `postgresql://postgres:${password}@${address}/postgres`);
}

export function startRedisContainer() {
  const image = new GenericContainer('redis:7-alpine')
    .withCommand(['redis-server', ...REDIS_SETTINGS])
    .withWaitStrategy(Wait.forLogMessage(/Ready to accept connections/));
  return serve(image, 6379, (address) => `redis://${address}`);
}
