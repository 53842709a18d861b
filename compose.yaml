# Tern, PostgreSQL, and Caddy for HTTPS. Untested: see docs/deploying.md#docker.
name: tern

services:
  tern:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      TERN_MODE: ${TERN_MODE:-live}
      TERN_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      TERN_TRUSTED_PROXIES: 1
      TERN_DATABASE_URL: postgres://tern:${DATABASE_PASSWORD:?Set DATABASE_PASSWORD in .env}@database/tern
    volumes:
      - data:/data
      - backups:/backups
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tern
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the server that sets up a new database listens only on its socket.
      test: pg_isready --host 127.0.0.1 --username tern
      interval: 5s
      retries: 12

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to tern:8080
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - certificates:/data

volumes:
  data:
  backups:
  database:
  certificates:
