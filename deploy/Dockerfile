# From the root of the checkout: docker build -f deploy/Dockerfile -t pinflip .

FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/assets /app/assets
COPY --from=build /app/dist /app/dist
RUN install -d -o node -g node /data

ENV NODE_ENV=production HTTP_PORT=9464
USER node
# From here the default database, data/pinflip.db, is in the volume.
WORKDIR /
VOLUME /data

HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HTTP_PORT}/healthz`).then((it) => process.exit(it.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/src/cli/main.js"]
CMD ["start"]
