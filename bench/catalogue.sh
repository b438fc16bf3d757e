#!/usr/bin/env bash
# Counts moves beside Fairy-Stockfish in each game of the catalogue that both have, and prints the ratios, worst first.
# GAMBETA and PEER name the executables, and LEAVES the size of a count.
# Times are processor time, less that of starting.
set -euo pipefail
export LC_ALL=C

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
gambeta=${GAMBETA:-$here/../build/gambeta}
peer=${PEER:-$(PATH=$PATH:/usr/games command -v fairy-stockfish)}
fewest_leaves=${LEAVES:-2000000}

# count EXECUTABLE GAME DEPTH: prints the leaves and the seconds.
count() {
  local TIMEFORMAT='Seconds %U'
  { time "$1" <<<"setoption name UCI_Variant value $2"$'\nposition startpos\n'"go perft $3"; } 2>&1 |
    awk '/^Nodes searched/ { leaves = $3 } /^Seconds/ { print leaves, $2 }'
}

known=$("$peer" <<<uci | grep 'name UCI_Variant')
echo '| game | depth | ratio |'
echo '|---|---|---|'
sed -n 's/^\[\([^]:]*\).*/\1/p' "$here/../variants/games/catalogue.ini" | while read -r game; do
  [[ "$known " == *" var $game "* ]] || continue
  depth=1 leaves=0
  while ((leaves < fewest_leaves)); do
    depth=$((depth + 1))
    read -r leaves ours < <(count "$gambeta" "$game" "$depth")
  done
  read -r their_leaves theirs < <(count "$peer" "$game" "$depth")
  if ((their_leaves != leaves)); then
    echo "$game is left out: the peer counts $their_leaves leaves at depth $depth, not $leaves" >&2
    continue
  fi
  read -r _ our_start < <(count "$gambeta" "$game" 1)
  read -r _ their_start < <(count "$peer" "$game" 1)
  awk "BEGIN { printf \"| \`$game\` | $depth | %.1f |\n\", ($theirs - $their_start) / ($ours - $our_start + 0.001) }"
done | sort -t '|' -k 4 -n
