#!/usr/bin/env bash
# Lints the benchmarks, checks that all contenders do the same work, and runs each kind of measurement once.
# No time is judged.
set -euo pipefail

mvn -B -ntp -q -Pbenchmarks verify -pl samples/benchmarks
samples/benchmarks/run --no-build --quick --only call,cold,retained --contenders flow,node,java | tee "$CI_TMP/benchmarks.md"
for workload in call cold retained; do
  grep -q "^| \`$workload\`.* [0-9]" "$CI_TMP/benchmarks.md"
done
