export * from './browser';
export { eventually } from './eventually';
export { freePort } from './free-port';
export { startLocalPostgres } from './local-postgres';
export { startLocalRedis } from './local-redis';
export type { LocalService } from './local-service';
export { createDatabase, describeOnRealServices, storageEnv } from './services';
