#!/usr/bin/env bash
# Grows the built-in books afresh with build/gambeta, which must then be built again to hold them.
# The argument is the number of nodes in each search. The number of searches keeps each book under 200 KB.
set -euo pipefail
cd "$(dirname "$0")/.."

nodes=${1:-25000}
for game in bulldog witch football; do
  book=engine/book/books/$game.book
  rm -f "$book"
  build/gambeta book "$book" --variant "$game" --nodes "$nodes" --searches 2000 --show
done
