FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build
# npm keeps TypeScript, as an optional peer of Colyseus's code generator.
RUN npm prune --omit=dev --ignore-scripts && rm -rf node_modules/typescript node_modules/.bin
# A checkout may be readable by its owner alone. The link is the `downworld` command.
RUN chmod -R a+rX bin dist package.json && chmod a+x bin/downworld.js && ln -s downworld.js bin/downworld

FROM node:24-slim
WORKDIR /app
ENV NODE_ENV=production PORT=2567 DATA_DIR=/home/node/data PATH=/app/bin:$PATH
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
USER node
# A new volume takes the owner of the folder that it is mounted on.
RUN mkdir -p -m 700 "$DATA_DIR"
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# With no shell and no npm in between, SIGTERM reaches the game.
CMD ["node", "bin/downworld.js"]
