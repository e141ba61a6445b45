# One host, with its own PostgreSQL and Redis. docs/deployment.md says how to start it.
name: tieout

x-tieout: &tieout
  build: {context: .., dockerfile: deploy/Dockerfile}
  # Every secret that tieout.yaml names comes from here.
  env_file: ../.env
  environment:
    DATABASE_URL: postgres://tieout:${POSTGRES_PASSWORD:?set it in .env}@postgres/tieout?sslmode=disable
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379
  volumes:
    - type: bind
      source: ../tieout.yaml
      target: /etc/tieout/tieout.yaml
      read_only: true
      bind: {create_host_path: false}
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-process: &process
  <<: *tieout
  restart: unless-stopped
  # A worker finishes its calls first, which can take twice the longest timeout and 15 seconds.
  stop_grace_period: 150s
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

services:
  migrate:
    <<: *tieout
    command: [migrate]
    depends_on:
      postgres: {condition: service_healthy}

  server:
    <<: *process
    command: [server, --wait, 2m, --port, "8080"]
    # The server speaks plain HTTP, so only a proxy on this host gets to reach it.
    ports: ["127.0.0.1:8080:8080"]

  worker:
    <<: *process
    command: [worker, --wait, 2m, --metrics-listen, ":9464"]

  scheduler:
    <<: *process
    command: [scheduler, --wait, 2m, --metrics-listen, ":9465"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tieout
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    shm_size: 256mb
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the image's first start answers on the socket before the database exists.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tieout]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 2s
      retries: 30

volumes:
  postgres:
  redis:
