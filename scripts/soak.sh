#!/usr/bin/env bash
# Plays fast games in every variant with assertions on, then storms both protocols under the thread sanitizer.
# Usage: scripts/soak.sh [GAMES [STORMS]]. Run it on a quiet machine, since a tenth of the games are on the clock.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

games=${1:-10000}
storms=${2:-300}
variants=(bulldog bulldog10 football football8 chess)

# play VARIANT GAMES FLAG...
play() {
  local endings
  endings=$(build-soak/gambeta selfplay --variant "$1" --games "$2" -o Hash=1 --max-moves 150 --concurrency "$jobs" "${@:3}" |
    grep '^Endings')
  echo "$1, $2 games with ${*:3}. $endings"
  if [[ $endings =~ illegal-move|crash|time-loss|hang ]]; then
    echo "A side forfeited." >&2
    return 1
  fi
}

configure build-soak -DGAMBETA_ASSERTIONS=ON -DGAMBETA_TESTS=OFF
build build-soak gambeta
each=$((games / ${#variants[@]}))
for variant in "${variants[@]}"; do
  play "$variant" $((each - each / 10)) --nodes 100
  play "$variant" $((each / 10)) --tc 0.3+0.002 --seed 2
done

GAMBETA_STORMS=$storms .ci/run threads
