# Starts a PostgreSQL of its own on loopback, with default settings, for the journal's tests.
# shellcheck shell=bash

pg_bin() { find /usr/lib/postgresql -name pg_ctl -printf '%h\n' 2>/dev/null | sort -V | tail -n 1; }
if [[ -z $(pg_bin || true) ]]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql >/dev/null
fi

pg_data=$CI_TMP/postgres
pg_port=${STEPWELL_POSTGRES_PORT:-54329}
pg_as=
mkdir "$pg_data"
if [[ $(id -u) == 0 ]]; then # The server refuses to run as root.
  chown nobody "$pg_data"
  pg_as='runuser -u nobody --'
fi
pg_ctl="cd / && $pg_as $(pg_bin)/pg_ctl --silent --wait --pgdata=$pg_data --log=$pg_data/server.log"

(cd / && $pg_as "$(pg_bin)/initdb" --pgdata="$pg_data" --username=stepwell --auth=trust --encoding=UTF8 --no-locale --no-sync >/dev/null)
printf '%s\n' "listen_addresses = '127.0.0.1'" "port = $pg_port" "unix_socket_directories = ''" >>"$pg_data/postgresql.conf"
(eval "$pg_ctl start")
on_exit "$pg_ctl --mode=immediate stop"

export STEPWELL_POSTGRES_URL="jdbc:postgresql://127.0.0.1:$pg_port/postgres?user=stepwell"
# An immediate stop is a crash: the server comes back through recovery.
export STEPWELL_POSTGRES_STOP="$pg_ctl --mode=immediate stop"
export STEPWELL_POSTGRES_START="$pg_ctl start"
