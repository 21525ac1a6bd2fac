# The full image has the compiler that sqlite3 needs where it has no prebuilt binary.
FROM node:lts AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:lts-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/trees trees
COPY --from=build /app/locales locales
RUN install -d -o node -g node /data
ENV NODE_ENV=production DATA_DIR=/data
USER node
VOLUME /data
ENTRYPOINT ["node", "dist/bin/fermi-bot.js"]
CMD ["start"]
