#!/usr/bin/env bash
# One round of tuning: plays self-play games, fits a variant's weights to them and rewrites its weights file.
# usage: bench/tuning/retune.sh VARIANT [GAMES [SEED]]    GAMBETA names the executable. Rebuild afterwards.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

variant=${1:?name a variant}
games=${2:-10000}
seed=${3:-1}
gambeta=${GAMBETA:-build/gambeta}
weights=(variants/*/weights/"$variant".txt)
if [[ ! -f ${weights[0]} ]]; then
  echo "retune.sh: '$variant' has no weights file" >&2
  exit 1
fi

# The games are kept, so that an interrupted round carries on.
mkdir -p build/tuning
match=build/tuning/$variant-$seed.pgn
"$gambeta" selfplay --variant "$variant" --games "$games" --seed "$seed" --nodes 1500 -o Hash=1 --pgn "$match" \
  --concurrency "$(getconf _NPROCESSORS_ONLN)" --resign "movecount=3 score=700" \
  --draw "movenumber=50 movecount=8 score=10" --max-moves 160
# A wider spread, or far fewer games, fits noise: the held-out error rises.
"$gambeta" tune "$match" --score-share 60 --spread 8 --epochs 12 >"$match.weights"
mv "$match.weights" "${weights[0]}"
echo "Rewrote ${weights[0]}"
