# Put POSTGRES_PASSWORD and PUBLIC_URL in a file named .env, then: docker compose up --detach --build
# docs/operations.md explains the other settings.
name: tradecraft

x-environment: &environment
  DATABASE_URL: postgres://tradecraft@postgres/tradecraft
  # Apart from the URL, so that it can hold any character.
  PGPASSWORD: ${POSTGRES_PASSWORD:?put a long random password in .env}
  REDIS_URL: redis://redis:6379
  PUBLIC_URL: ${PUBLIC_URL:?put the address that people will open in .env}
  TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
  OUTBOUND_ALLOW: ${OUTBOUND_ALLOW:-}
  METRICS_TOKEN: ${METRICS_TOKEN:-}
  MAX_SOCKETS: ${MAX_SOCKETS:-}
  SMTP_URL: ${SMTP_URL:-}
  MAIL_FROM: ${MAIL_FROM:-}
  DISCORD_CLIENT_ID: ${DISCORD_CLIENT_ID:-}
  DISCORD_CLIENT_SECRET: ${DISCORD_CLIENT_SECRET:-}
  OIDC_ISSUER: ${OIDC_ISSUER:-}
  OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
  OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
  OIDC_NAME: ${OIDC_NAME:-}
  LOG_LEVEL: ${LOG_LEVEL:-info}

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-tradecraft: &tradecraft
  <<: *service
  build:
    context: .
    dockerfile: infra/Dockerfile
  init: true
  stop_grace_period: 20s
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  volumes:
    # Optional: the FreeDict dictionaries with which the referee spots translations.
    - ${DICTIONARIES:-dictionaries}:/usr/share/dictd:ro

services:
  api:
    <<: *tradecraft
    command: [serve, --role, api]
    environment: *environment
    ports:
      - ${BIND:-127.0.0.1}:${PORT:-3000}:3000
    ulimits:
      nofile: 65536

  worker:
    <<: *tradecraft
    command: [serve, --role, worker]
    environment:
      <<: *environment
      WORKER_PORT: 3000

  postgres:
    <<: *service
    image: postgres:17
    shm_size: 256mb
    environment:
      POSTGRES_USER: tradecraft
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a long random password in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets a new volume up listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tradecraft]
      interval: 5s
      retries: 20

  redis:
    <<: *service
    image: redis:7.2
    command: [redis-server, --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      retries: 20

volumes:
  postgres:
  redis:
  dictionaries:
