# The full image has the compiler that the SQLite driver may need.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
# Installing also builds the server and the page.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/words_data.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/content content
COPY --from=build /app/dist dist
RUN chmod +x dist/cli/main.js \
  && ln -s /app/dist/cli/main.js /usr/local/bin/cybertyper \
  && install -d -o node -g node /data

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/module_c/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["cybertyper", "serve"]
