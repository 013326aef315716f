FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp

FROM node:24-slim
COPY --from=build /tmp/head-table-*.tgz /tmp/
RUN npm install --global /tmp/head-table-*.tgz && install --directory --owner=node /data
# It takes the command's own name, so that `docker exec` gives up root too.
COPY deploy/entry.sh /usr/local/sbin/head-table
RUN chmod 755 /usr/local/sbin/head-table && setpriv --version
ENV DATA_DIR=/data
VOLUME /data
EXPOSE 3000
CMD ["head-table", "start"]
