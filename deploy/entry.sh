#!/bin/sh
# The container's `head-table`. A mounted folder may belong to root, so this gives it to the site's user first.
set -eu

command="$(dirname "$0")/../bin/head-table"
user="${SITE_USER:-node}"

# With `docker run --user`, the folder is the operator's to arrange.
[ "$(id -u)" = 0 ] || exec "$command" "$@"

mkdir -p "$DATA_DIR"
# Some network disks refuse this and can be written to all the same. If not, the site says so.
find "$DATA_DIR/" -xdev ! -user "$user" -exec chown --no-dereference "$user:" {} + || true

HOME="$(getent passwd "$user" | cut -d: -f6)"
exec setpriv --reuid="$user" --regid="$(id -g "$user")" --init-groups --no-new-privs "$command" "$@"
