# Put SECRET_KEY and POSTGRES_PASSWORD in .env, then: docker compose up --build
# Keep both to letters and digits: the password goes into an address, and Compose expands a $.
x-sourcedesk: &sourcedesk
  build: .
  # Servers and workers need the same settings, vendors' keys and mail included.
  env_file: .env
  environment:
    # Inside the container, whatever .env says. `ports` below decides who can reach it.
    HOST: 0.0.0.0
    PORT: 3000
    DATABASE_URL: postgres://sourcedesk:${POSTGRES_PASSWORD:?Set it in .env}@postgres/sourcedesk
    SECRET_KEY: ${SECRET_KEY:?Set it in .env}
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  restart: unless-stopped
  stop_grace_period: 30s

services:
  web:
    <<: *sourcedesk
    command: [start, --no-jobs]
    ports: ['127.0.0.1:3000:3000']

  worker:
    <<: *sourcedesk
    command: [worker]
    # A worker has no port. The health call of the web service says when jobs are not being taken.
    healthcheck:
      disable: true

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: sourcedesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    shm_size: 256mb
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sourcedesk]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  postgres:
