# The full image has the compiler that better-sqlite3 needs where its prebuilt binary cannot be downloaded.
FROM node:24-bookworm AS build
WORKDIR /src
COPY . .
RUN sh docker/build.sh
RUN sh docker/prune.sh /app

FROM node:24-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/server/main.js /usr/local/bin/wyspa && install -d -o node -g node /data
# The health check needs the web listener. It stays on the container's loopback unless WYSPA_WEB_HOST says otherwise.
ENV NODE_ENV=production WYSPA_WEB_ENABLED=true WYSPA_WEB_PORT=8080
USER node
WORKDIR /data
VOLUME /data
EXPOSE 25565 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["node", "/app/docker/health.js"]
# No shell and no npm in between, so that SIGTERM reaches the server, which saves and exits with 0.
STOPSIGNAL SIGTERM
ENTRYPOINT ["node", "/app/dist/server/main.js"]
CMD ["start", "--dir", "/data"]
