# Starts a Temporal server of its own on loopback. Its limits are TestServer.LOWERED, so that small runs meet them.
# shellcheck shell=bash

# shellcheck source=runtime/temporal/server.sh
source runtime/temporal/server.sh
# The server looks at an error limit only above the warning limit.
start_temporal "$CI_TMP" \
  limit.blobSize.warn=65536 limit.blobSize.error=131072 \
  limit.historyCount.warn=1000 limit.historyCount.error=2000 \
  limit.historySize.warn=2097152 limit.historySize.error=4194304
on_exit "kill $temporal_pid"

export STEPWELL_TEST_TEMPORAL=$temporal_address
