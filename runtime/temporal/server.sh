# Defines start_temporal, for the scripts that need a Temporal server of their own.
# shellcheck shell=bash

# start_temporal SCRATCH_FOLDER [DYNAMIC_CONFIG=VALUE...]
# Starts a development server on a free loopback port, and sets temporal_address and temporal_pid.
start_temporal() {
  local scratch=$1 cli port setting settings=()
  shift
  if ! cli=$(command -v temporal); then
    if ! command -v micromamba >/dev/null; then
      echo "Put Temporal's CLI on the PATH, or micromamba to install it from conda-forge." >&2
      return 1
    fi
    micromamba create --quiet --yes --prefix "$scratch/temporal-cli" --channel conda-forge temporalio-cli >&2
    cli=$scratch/temporal-cli/bin/temporal
  fi

  # The development server looks at its queues only 20 times a second, which would be most of a call's time.
  for setting in history.transferProcessorMaxPollRPS=10000 history.timerProcessorMaxPollRPS=10000 \
    frontend.enableServerVersionCheck=false "$@"; do
    settings+=(--dynamic-config-value "$setting")
  done
  port=$(perl -MIO::Socket::INET -e 'print IO::Socket::INET->new(Listen => 1, LocalAddr => "127.0.0.1")->sockport')
  "$cli" server start-dev --headless --ip 127.0.0.1 --port "$port" "${settings[@]}" >"$scratch/temporal.log" 2>&1 &
  temporal_pid=$!
  temporal_address=127.0.0.1:$port

  for _ in {1..120}; do
    kill -0 "$temporal_pid" 2>/dev/null || break
    if "$cli" operator namespace describe --namespace default --address "$temporal_address" &>/dev/null; then
      return 0
    fi
    sleep 0.5
  done
  kill "$temporal_pid" 2>/dev/null
  echo "The Temporal server did not start:" >&2
  cat "$scratch/temporal.log" >&2
  return 1
}
