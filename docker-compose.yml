# `docker compose up` serves the game at http://localhost. docs/host/docker.md lists the settings, which are all optional.
name: downworld

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

x-game-settings: &game-settings
  DATABASE_URL_FILE: /secrets/database-url
  REDIS_URL_FILE: /secrets/redis-url
  # No game's port is published, so a private address can only be one of these services.
  TRUSTED_PROXIES: uniquelocal
  # For a Prometheus on one of these networks. The proxy sends nothing there.
  METRICS_PORT: 9464
  METRICS_HOST: 0.0.0.0
  PUBLIC_URL: ${PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
  CONTENT_DIR: ${CONTENT_DIR:+/content}
  DRAIN_SECONDS: ${DRAIN_SECONDS:-300}
  MAX_ROOMS: ${MAX_ROOMS:-}
  PLAYERS_PER_ADDRESS: ${PLAYERS_PER_ADDRESS:-}
  NAME_FILTER: ${NAME_FILTER:-}
  BLOCKED_NAMES: ${BLOCKED_NAMES:-}
  ALLOWED_NAMES: ${ALLOWED_NAMES:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  REPLAY_DAYS: ${REPLAY_DAYS:-}
  REPLAY_TOTAL_MB: ${REPLAY_TOTAL_MB:-}
  REPLAY_MAX_KB: ${REPLAY_MAX_KB:-}

# Its health check is in the Dockerfile.
x-game: &game
  <<: *service
  build: .
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  # A minute more than the drain.
  stop_grace_period: 1m${DRAIN_SECONDS:-300}s
  networks: [front, back]
  volumes:
    - secrets:/secrets:ro
    # The image's DATA_DIR, where results wait for the database.
    - data:/home/node/data
    # A mount cannot be optional: without CONTENT_DIR, any folder stands here, and is not read.
    - type: bind
      source: ${CONTENT_DIR:-deploy}
      target: /content
      read_only: true
      bind: { create_host_path: false }
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
    # Services stop in the reverse order: the proxy must carry the last matches to their end.
    proxy: { condition: service_started }

services:
  game-1:
    <<: *game
    environment: { <<: *game-settings, PROCESS_NAME: game-1 }

  game-2:
    <<: *game
    environment: { <<: *game-settings, PROCESS_NAME: game-2 }

  # `docker compose run --rm admin backup FILE`. No shell carries the bytes, which PowerShell would spoil.
  admin:
    <<: *service
    profiles: [admin]
    restart: "no"
    image: ${COMPOSE_PROJECT_NAME}-game-1
    pull_policy: never
    entrypoint: [downworld]
    environment: { DATABASE_URL_FILE: /secrets/database-url }
    # Whoever owns the folder and the backups in it.
    user: root
    cap_drop: [ALL]
    cap_add: [DAC_OVERRIDE]
    init: true
    read_only: true
    working_dir: /backups
    networks: [back]
    volumes:
      - secrets:/secrets:ro
      - ./backups:/backups:z
    depends_on:
      postgres: { condition: service_healthy }

  proxy:
    <<: *service
    image: &caddy caddy:2.11-alpine
    environment:
      SITE: ${DOMAIN:-http://}
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
    networks: [front]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 10s

  postgres:
    <<: *service
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: downworld
      POSTGRES_DB: downworld
      POSTGRES_PASSWORD_FILE: /secrets/postgres-password
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    stop_grace_period: 1m
    networks: [back]
    volumes:
      - secrets:/secrets:ro
      - database:/var/lib/postgresql/data
    depends_on: &secrets-are-made
      secrets: { condition: service_completed_successfully }
    healthcheck:
      # Over TCP: while it sets up a new database, the image runs a server that has a Unix socket only.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, downworld]
      interval: 5s
      start_period: 2m

  redis:
    <<: *service
    image: redis:7-alpine
    command: [redis-server, /secrets/redis.conf]
    tmpfs: [/data]
    networks: [back]
    volumes:
      - secrets:/secrets:ro
    depends_on: *secrets-are-made
    healthcheck:
      test: [CMD-SHELL, "REDISCLI_AUTH=$$(cat /secrets/redis-password) redis-cli ping | grep -q PONG"]
      interval: 5s

  # Runs as root, who owns a new volume, and ends. Any image with a shell would do.
  secrets:
    <<: *service
    restart: "no"
    image: *caddy
    entrypoint: [sh, /secrets.sh, /secrets, "postgres:5432", "redis:6379"]
    network_mode: none
    volumes:
      - ./deploy/secrets.sh:/secrets.sh:ro,z
      - secrets:/secrets

networks:
  # Without IPv6 here, Docker relays those players itself, and they all seem to have its address.
  front:
    enable_ipv6: ${IPV6:-true}
    # Any private range would do. Before version 27, Docker does not choose one.
    ipam: { config: [{ subnet: "fd6b:91d4:2c57::/64" }] }
  back: { internal: true }

volumes:
  data:
  database:
  secrets:
  certificates:
