# Two nodes, PostgreSQL and nginx, at http://localhost:8080/games/. See docs/deployment.md.
name: pegroom

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    PEGROOM_DATABASE: postgres://pegroom@postgres/pegroom
    PGPASSWORD: ${POSTGRES_PASSWORD:?Put a password in deploy/.env}
    PEGROOM_BASE_PATH: /games
    PEGROOM_PUBLIC_URL: ${PEGROOM_PUBLIC_URL:?Put the address that players open in deploy/.env}
    PEGROOM_TRUST_PROXY: 1
    PEGROOM_METRICS_PORT: 9464
    PEGROOM_KEEP_DAYS: ${PEGROOM_KEEP_DAYS:-}
  depends_on:
    postgres:
      condition: service_healthy
  stop_grace_period: 30s
  restart: unless-stopped

services:
  node1: *node
  node2: *node

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: pegroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a password in deploy/.env}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server that makes the database on a first start does not answer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pegroom]
      interval: 2s
      retries: 30
    restart: unless-stopped

  nginx:
    image: nginx:stable
    ports:
      - 8080:80
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    # nginx looks the nodes up once, so it restarts when they are replaced.
    depends_on:
      node1: { condition: service_healthy, restart: true }
      node2: { condition: service_healthy, restart: true }
    restart: unless-stopped

volumes:
  games:
