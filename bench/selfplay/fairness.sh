#!/usr/bin/env bash
# Plays the matches behind docs/fairness.md and prints its table: fairness.sh FOLDER [FLAG...]
# The games go to FOLDER, so a second run carries on. Flags go to `gambeta selfplay`, which GAMBETA may name.
set -euo pipefail

folder=${1:?name a folder for the games}
shift
flags=("$@")
mkdir -p "$folder"

# row VARIANT [RULE]
row() {
  "${GAMBETA:-build/gambeta}" selfplay --variant "$1" ${2:+-o "$2"} --games 400 --nodes 300 -o Hash=1 \
    --pgn "$folder/$1${2:+.$2}.pgn" "${flags[@]}" |
    awk -v game="\`$1\`${2:+, \`$2\`}" '
      $1 == "White" { score = $5 " ± " $7 }
      $1 == "Draws" || $1 == "Length" || $1 == "Goals" { value[$1] = $2 }
      $1 == "Endings" { sub(/^Endings +/, ""); gsub(/ \([0-9.]+%\)/, ""); endings = $0 }
      END { printf "| %s | %s | %s | %.0f | %s | %s |\n", game, score, value["Draws"], value["Length"], value["Goals"], endings }'
}

echo "| game | White's score | draws | plies | goals | endings |"
echo "|---|---|---|---|---|---|"
for variant in bulldog bulldog10 football football8; do row "$variant"; done
for rule in KickDirection=any KickAfterMove=false SideShots=false Goals=2; do row football "$rule"; done
