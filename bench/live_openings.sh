#!/usr/bin/env bash
# Prints football positions from which games between equals are often decided: bench/live_openings.sh GAME COUNT
# Each lies some turns before a goal in a quick game, and a longer search gives one side an edge but no forced goal.
set -euo pipefail

gambeta=${GAMBETA:-$(dirname "${BASH_SOURCE[0]}")/../build/gambeta}
game=$1
count=$2
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

"$gambeta" selfplay --variant "$game" --games $((8 * count)) --random-plies 4 --max-moves 30 -o Hash=1 \
  --engine nodes=1000 --engine nodes=150 --pgn "$scratch/games.pgn" >&2

"$gambeta" convert "$scratch/games.pgn" --to uci | while read -ra words; do
  ((${#words[@]} < 60)) || continue
  for back in 14 12 10 9 8 7; do
    ((${#words[@]} > back + 9)) || continue
    position=${words[*]:0:${#words[@]}-back}
    score=$("$gambeta" --variant "$game" <<<"$position"$'\ngo nodes 10000' | grep -o 'score [a-z]* -\?[0-9]*' | tail -n 1)
    if [[ $score =~ cp\ -?([0-9]+) ]] && ((BASH_REMATCH[1] >= 70 && BASH_REMATCH[1] <= 450)); then
      "$gambeta" convert - --variant "$game" --to fen <<<"$position"
      break
    fi
  done
done | awk -v count="$count" '!seen[$1 $2]++ && ++kept <= count'
