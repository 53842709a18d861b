# Untested: see docs/deploying.md#docker.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && mkdir /package && npm pack --pack-destination /package

FROM node:22-bookworm-slim
WORKDIR /opt/tern
RUN --mount=from=build,source=/package,target=/package \
    echo '{}' > package.json \
    && npm install --no-audit --no-fund /package/tern-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node /data /backups

ENV PATH=/opt/tern/node_modules/.bin:$PATH \
    TERN_HOST=0.0.0.0 \
    TERN_DATA_DIR=/data \
    TERN_LOG_FORMAT=json
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=60s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:8080/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]

ENTRYPOINT ["tern"]
CMD ["serve"]
