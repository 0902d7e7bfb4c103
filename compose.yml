# Two replicas, at http://127.0.0.1:5005 and :5006, for your own proxy to balance.
#   POSTGRES_PASSWORD=$(openssl rand -hex 16) LAYTERM_API_TOKEN=$(openssl rand -hex 16)  (keep both in .env)
#   docker compose up
services:
  layterm:
    build: .
    deploy:
      replicas: 2
    ports: ["127.0.0.1:5005-5006:5005"]
    environment:
      LAYTERM_CONFIG: /etc/layterm
      LAYTERM_API_TOKEN: ${LAYTERM_API_TOKEN:?}
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    configs:
      - {source: endpoints, target: /etc/layterm/endpoints.yml}
    volumes: ["data:/data"]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    restart: unless-stopped
    stop_grace_period: 30s

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: layterm
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, layterm]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped

configs:
  endpoints:
    content: |
      layterm:
        api_token: $${LAYTERM_API_TOKEN}
        database_url: postgresql://layterm:$${POSTGRES_PASSWORD}@postgres/layterm
        redis_url: redis://redis

volumes:
  data:
  postgres:
