# A lobby and two island servers on PostgreSQL. docs/network.md says how to start it.
x-server: &server
  build: .
  restart: unless-stopped
  stop_grace_period: 1m
  stdin_open: true
  depends_on:
    database:
      condition: service_healthy

x-database: &database
  WYSPA_CLUSTER_DATABASE: postgres://wyspa:${DATABASE_PASSWORD:?Choose a password of letters and digits}@database/wyspa

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wyspa
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wyspa]
      interval: 2s
      retries: 30

  lobby:
    <<: *server
    environment:
      <<: *database
      WYSPA_CLUSTER_ROLE: lobby
      WYSPA_CLUSTER_NAME: lobby
      WYSPA_CLUSTER_PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost}:25565
    ports: ['25565:25565']
    volumes: [lobby:/data]

  islands-1:
    <<: *server
    environment:
      <<: *database
      WYSPA_CLUSTER_ROLE: islands
      WYSPA_CLUSTER_NAME: islands-1
      WYSPA_CLUSTER_PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost}:25566
    ports: ['25566:25565']
    volumes: [islands-1:/data]

  islands-2:
    <<: *server
    environment:
      <<: *database
      WYSPA_CLUSTER_ROLE: islands
      WYSPA_CLUSTER_NAME: islands-2
      WYSPA_CLUSTER_PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost}:25567
    ports: ['25567:25565']
    volumes: [islands-2:/data]

volumes:
  database:
  lobby:
  islands-1:
  islands-2:
