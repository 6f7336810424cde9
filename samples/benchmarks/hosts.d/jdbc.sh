#!/usr/bin/env bash
# Times the journal on SQLite and on a PostgreSQL of its own, and prints Markdown tables.
# "quick" only checks that it all runs; "scale" times long loops instead of the comparison.
set -euo pipefail
readonly module=samples/benchmarks-durable

mvn -B -q -Dquick -f $module/pom.xml package >&2

# Inside the project, as a temp folder may be in memory, where a commit costs nothing.
files=$(mktemp -d "$module/target/journals.XXXXXX")
CI_TMP=$(mktemp -d /var/tmp/stepwell.XXXXXX)
chmod a+rx "$CI_TMP"
stop=:
on_exit() { stop=$1; }
trap '(eval "$stop"); rm -rf "$CI_TMP" "$files"' EXIT
STEPWELL_POSTGRES_PORT=54328 source .ci/setup.d/postgres.sh >&2

"${JAVA_HOME:+$JAVA_HOME/bin/}java" --enable-native-access=ALL-UNNAMED -Dslf4j.internal.verbosity=ERROR \
  -cp "$module/target/classes:$(<$module/target/classpath)" \
  dev.stepwell.benchmarks.durable.Main "$STEPWELL_POSTGRES_URL" "$files" "$@"
