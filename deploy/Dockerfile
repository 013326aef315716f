FROM node:20-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp

FROM node:20-slim
COPY --from=build /tmp/head-table-*.tgz /tmp/
RUN npm install --global /tmp/head-table-*.tgz && install --directory --owner=node /data
USER node
ENV DATA_DIR=/data
VOLUME /data
EXPOSE 3000
CMD ["head-table", "start"]
