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
# Without these, the C library keeps what a large job has freed, and a few jobs in a row outgrow a 512 MB host.
ENV MALLOC_ARENA_MAX=2 MALLOC_MMAP_THRESHOLD_=65536 MALLOC_TRIM_THRESHOLD_=1048576
# Node 24 would otherwise set up to 128 MB aside for new objects.
ENV NODE_OPTIONS=--max-semi-space-size=16
VOLUME /data
EXPOSE 3000
CMD ["head-table", "start"]
