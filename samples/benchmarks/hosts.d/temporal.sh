#!/usr/bin/env bash
# Times 200 calls in sequence beside a hand-written Temporal workflow, on a server of its own. "quick" makes it 20.
set -euo pipefail

scratch=$(mktemp -d)
trap 'kill ${temporal_pid:-} 2>/dev/null; rm -rf "$scratch"' EXIT
mvn -B -q -Dquick test-compile org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath \
  -Dmdep.outputFile="$scratch/classpath" -pl runtime/temporal >&2
# shellcheck source=runtime/temporal/server.sh
source runtime/temporal/server.sh
start_temporal "$scratch"

size=(200 20)
if [[ ${1:-} == quick ]]; then size=(20 1); fi
STEPWELL_TEST_TEMPORAL=$temporal_address "${JAVA_HOME:+$JAVA_HOME/bin/}java" \
  -cp "runtime/temporal/target/classes:runtime/temporal/target/test-classes:$(<"$scratch/classpath")" \
  dev.stepwell.temporal.Benchmark "${size[@]}"
