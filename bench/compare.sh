#!/usr/bin/env bash
# Measures Gambeta beside Fairy-Stockfish and prints the table of docs/performance.md. Run it on a quiet machine.
# usage: bench/compare.sh [GAMES]    GAMES is the length of the match: 200 by default, 0 for none.
# GAMBETA and PEER name the executables, ROUNDS the repetitions, CONCURRENCY the games at once, PGN a file for the match.
set -euo pipefail
export LC_ALL=C

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
gambeta=${GAMBETA:-$here/../build/gambeta}
peer=${PEER:-$(PATH=$PATH:/usr/games command -v fairy-stockfish || true)}
games=${1:-200}
rounds=${ROUNDS:-5}
hash_megabytes=16

fail() {
  echo "compare.sh: $*" >&2
  exit 1
}
[[ $games =~ ^[0-9]+$ ]] || fail "the number of games is '$games', not a number"
[[ $rounds =~ ^[0-9]+$ && $rounds -ge 2 ]] || fail "ROUNDS is '$rounds', not a number from 2 up"
[[ -x $gambeta ]] || fail "no executable at $gambeta: build Gambeta, or set GAMBETA"
[[ -x $peer ]] || fail "no Fairy-Stockfish: install Debian's fairy-stockfish, or set PEER"

guard_fens=(
  'r1nbkqbn1r/gppppppppg/10/10/10/10/GPPPPPPPPG/R1NBQKBN1R w - - 0 1'
  'r2bkqb2r/gpp2pp1pg/3np1n3/3p3p2/3PP5/2N2PN3/GPP3PPPG/R2BQKB2R w - - 0 8'
  '2r1k4r/1pg3p1pg/p2n1p4/3P3p2/1P4N3/2G2P3P/P5PP1G/3R1KB2R b - - 2 24'
)
# The same positions with angels and jokers.
bulldog_fens=(
  'rjnbkqbnar/gppppppppg/10/10/10/10/GPPPPPPPPG/RANBQKBNJR w KQkq - 0 1'
  'r2bkqb2r/gpp2pp1pg/2jnp1n3/3p1a1p2/3PP5/2NA1PN3/GPP3PPPG/R2BQKB1JR w KQkq - 0 8 Pp'
  '2r1k4r/1pg2ap1pg/p2n1p4/3Pj2p2/1P2A1N3/2G2P3P/P5PP1G/3R1KB1JR b - - 2 24 Pn'
)

microseconds() { echo "${EPOCHREALTIME/./}"; }

# ask COMMAND PREFIX: leaves in `answer` the first reply with that prefix, and in `nodes` the last count before it.
ask() {
  echo "$1" >&"${engine[1]}"
  while IFS= read -r -t 300 answer <&"${engine[0]}"; do
    if [[ $answer =~ \ nodes\ ([0-9]+) ]]; then nodes=${BASH_REMATCH[1]}; fi
    if [[ $answer == "$2"* ]]; then return; fi
  done
  fail "the engine gave no '$2' after '$1'"
}

# start EXECUTABLE [NAME=VALUE...]
start() {
  local began option
  began=$(microseconds)
  coproc engine { exec "$1"; }
  engine_id=$!
  ask uci uciok
  startup=$(($(microseconds) - began))
  for option in "Hash=$hash_megabytes" "${@:2}"; do
    echo "setoption name ${option%%=*} value ${option#*=}" >&"${engine[1]}"
  done
}

stop() {
  peak_kilobytes=$(awk '/^VmHWM/ {print $2}' "/proc/$engine_id/status")
  echo quit >&"${engine[1]}"
  wait "$engine_id"
}

# measure GO PREFIX FEN...: leaves the nodes over all the positions in `total`, and the nodes a second in `rate`.
measure() {
  local fen began spent=0
  total=0
  for fen in "${@:3}"; do
    ask $'ucinewgame\n'"position ${fen:+fen }${fen:-startpos}"$'\nisready' readyok
    began=$(microseconds)
    ask "$1" "$2"
    spent=$((spent + $(microseconds) - began))
    if [[ $answer == "Nodes searched: "* ]]; then nodes=${answer##* }; fi
    total=$((total + nodes))
  done
  rate=$((total * 1000000 / spent))
}
perft() { measure "go perft $1" "Nodes searched" "${@:2}"; }
search() { measure "go movetime 700" bestmove "$@"; }

# time_starts EXECUTABLE: leaves the mean of ten starts in `mean_startup`, since one is too brief to time well.
time_starts() {
  local spent=0
  for _ in {1..10}; do
    start "$1"
    stop
    spent=$((spent + startup))
  done
  mean_startup=$((spent / 10))
}

declare -A samples
# note ROW OURS [OTHER]
note() { samples[$1]+="$2 ${3:-0}"$'\n'; }

run_round() {
  local peer_perft peer_leaves peer_search one_thread entry variant
  start "$peer" "VariantPath=$here/guardboard.ini" UCI_Variant=guardboard
  perft 5 "${guard_fens[@]}"
  peer_perft=$rate peer_leaves=$total
  search "${guard_fens[@]}"
  peer_search=$rate
  stop
  local peer_memory=$((peak_kilobytes - hash_megabytes * 1024))

  start "$gambeta" UCI_Variant=bulldog Promotions=QRBNG
  perft 5 "${guard_fens[@]}"
  [[ $total == "$peer_leaves" ]] || fail "perft differs: $total leaves against the peer's $peer_leaves"
  note perft "$rate" "$peer_perft"
  search "${guard_fens[@]}"
  note search "$rate" "$peer_search"
  one_thread=$rate
  stop
  note memory $((peak_kilobytes - hash_megabytes * 1024)) "$peer_memory"

  start "$gambeta" "VariantPath=$here/guardboard.ini" UCI_Variant=guardboard
  perft 5 "${guard_fens[@]}"
  [[ $total == "$peer_leaves" ]] || fail "perft from the file differs: $total leaves against the peer's $peer_leaves"
  note "defined perft" "$rate" "$peer_perft"
  search "${guard_fens[@]}"
  note "defined search" "$rate" "$peer_search"
  stop

  start "$gambeta" UCI_Variant=bulldog
  search "${bulldog_fens[@]}"
  note bulldog "$rate" "$peer_search"
  stop

  start "$gambeta" UCI_Variant=bulldog Promotions=QRBNG Threads=2
  search "${guard_fens[@]}"
  note threads "$rate" "$one_thread"
  stop

  time_starts "$peer"
  local peer_startup=$mean_startup
  time_starts "$gambeta"
  note startup "$mean_startup" "$peer_startup"

  for entry in "${start_depths[@]}"; do
    variant=${entry%:*}
    start "$gambeta" "UCI_Variant=$variant"
    perft "${entry#*:}" ""
    note "$variant perft" "$rate" "$peer_perft"
    search ""
    note "$variant search" "$rate" "$peer_search"
    stop
  done
}

# row ROW TITLE DIVISOR UNIT: means over the rounds, and the ratio with two standard errors.
row() {
  printf %s "${samples[$1]}" | awk -v title="$2" -v divisor="$3" -v unit="$4" '
    { ours += $1; other += $2; ratio += $1 / $2; square += ($1 / $2) ^ 2 }
    END {
      mean = ratio / NR; variance = (square - NR * mean ^ 2) / (NR - 1)
      printf "| %s | %.2f %s | %.2f %s | %.2f ± %.2f |\n", title, ours / NR / divisor, unit,
        other / NR / divisor, unit, mean, 2 * sqrt((variance > 0 ? variance : 0) / NR)
    }'
}

start_depths=(bulldog:5 bulldog10:5 football:4 football8:4 chess:6 witch:5)
for ((round = 1; round <= rounds; ++round)); do
  echo "Round $round of $rounds" >&2
  run_round
done

echo "| measure | Gambeta | compared with | ratio |"
echo "|---|---|---|---|"
row perft "perft, guard board" 1e6 M/s
row search "search, guard board" 1e6 M/s
row "defined perft" "perft, guard board from the file" 1e6 M/s
row "defined search" "search, guard board from the file" 1e6 M/s
row bulldog "search, bulldog" 1e6 M/s
row threads "search, two threads against one" 1e6 M/s
row startup "start to uciok" 1000 ms
row memory "memory beyond Hash" 1024 MB
for entry in "${start_depths[@]}"; do
  row "${entry%:*} perft" "perft, ${entry%:*} start" 1e6 M/s
  row "${entry%:*} search" "search, ${entry%:*} start" 1e6 M/s
done

((games > 0)) || exit 0
echo
cd "$here"
"$gambeta" selfplay --variant bulldog -o Promotions=QRBNG -o "Hash=$hash_megabytes" --fen "${guard_fens[0]}" \
  --tc 8+0.08 --games "$games" --concurrency "${CONCURRENCY:-1}" --resign "movecount=3 score=600" \
  --draw "movenumber=40 movecount=8 score=10" --max-moves 130 ${PGN:+--pgn "$PGN"} --engine "name=Gambeta tc=1+0.01" \
  --engine "name=Fairy-Stockfish cmd=$peer option.VariantPath=guardboard.ini option.UCI_Variant=guardboard"
