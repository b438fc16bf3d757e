#!/usr/bin/env bash
# Prints the measured tables of docs/limits.md. Every run is held to 1 GB of address space and 60 s of processor time.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages time
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# repeat COUNT TEXT
repeat() { awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'; }

# try NAME ARGUMENT... runs the engine on standard input, and shows its cost and its first complaint.
try() {
  local name=$1 seconds kilobytes complaint
  shift
  cat >"$scratch/in"
  (
    ulimit -v 1000000 -t 60
    command time -q -o "$scratch/cost" -f '%U+%S %M' build/gambeta "$@" <"$scratch/in" 2>&1 |
      { grep -a -E '^(gambeta:|info string)' || true; } >"$scratch/complaints"
  ) || true
  read -r seconds kilobytes <"$scratch/cost"
  complaint=$(sed -E "s/'[^']{40,}'/'...'/g; 1q" "$scratch/complaints")
  printf '| %s | %.2f | %d | %s |\n' "$name" "$(awk "BEGIN { print $seconds }")" $((kilobytes / 1024)) "$complaint"
}

knights='c1d3 c8d6 d3c1 d6c8 '
plies() { repeat $(($1 / 4)) "$knights"; }
game="[Variant \"bulldog\"]\n\n$(repeat 20 'Nd3 {+0.10/9} Nd6 Nc1 Nc8\\n')*\n\n"

echo '| input | seconds | MB | answer |'
for count in 10000 100000; do
  repeat "$count" "$game" | try "convert, $count games of 80 plies" convert -
done
for count in 20000 200000; do
  plies "$count" | try "convert, one game of $count plies" convert - --variant bulldog
  echo "position startpos moves $(plies "$count")"$'\ngo depth 5' | try "UCI, one game of $count plies" --variant bulldog
done
for size in 16 160; do
  echo 'go nodes 1000000' | try "UCI, a million nodes with Hash=$size" --variant bulldog -o Hash="$size"
done

repeat 1000000 "$(repeat 100 a)" | try 'convert, a line of 100 MB' convert -
repeat 1000000 "$(repeat 100 a)" | try 'UCI, a line of 100 MB'
{ echo 'e4 {'; repeat 1000000 "$(repeat 99 a)\n"; echo '}'; } | try 'convert, a comment of 100 MB' convert -
repeat 500000 "$knights\n" | try 'convert, 2000000 plies' convert - --variant bulldog
echo "position startpos moves $(plies 2000000)" | try 'UCI, 2000000 plies' --variant bulldog
repeat 1000000 'e4 (\n' | try 'convert, variations 1000000 deep' convert -
repeat 8000000 '(' | try 'convert, 8000000 brackets on a line' convert -
echo 'position fen 9k/AAAAA5/AAAAAAAAAA/AAAAAAAAAA/AAAAAAAAAA/AAAAAAAAAA/AAAAAAAAAA/KAAAAAAAAA w' | try 'UCI, 65 pieces' --variant bulldog
echo $'setoption name Hash value 65536\ngo depth 5' | try 'UCI, Hash=65536'
echo $'setoption name Threads value 256\ngo depth 5' | try 'UCI, Threads=256'
echo $'setoption name Threads value 257\ngo depth 5' | try 'UCI, Threads=257'
