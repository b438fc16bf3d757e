#!/usr/bin/env bash
# Checks what a user gets. The packages are built from a clone of this repository's last commit, the clone is removed,
# and each package must then do its main jobs from another folder. Arguments go to CMake.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone --quiet "file://$PWD" "$scratch/clone"
cd "$scratch"
CCACHE_BASEDIR=$scratch/clone clone/scripts/package.sh "$@"
cmake --install clone/build --prefix installed >/dev/null
mv clone/build/packages/gambeta*.{deb,tar.gz} .
rm -rf clone

mkdir from-tar
tar -xf gambeta*.tar.gz -C from-tar --strip-components=1
# Unpacked rather than installed, so that the check leaves the machine as it was. apt judges the dependencies.
dpkg-deb --extract gambeta*.deb from-deb
dpkg-deb --field gambeta*.deb Depends | grep libfmt
apt-get install --simulate --quiet ./gambeta*.deb >/dev/null

for prefix in installed from-tar from-deb/usr; do
  echo "Checking $prefix"
  for file in man/man6/gambeta.6 bash-completion/completions/gambeta games/plugins/xboard/gambeta.eng doc/gambeta/docs/rules.md; do
    test -s "$prefix/share/$file"
  done
  for variant in bulldog bulldog10 football football8 chess witch; do
    "$prefix/bin/gambeta" --variant "$variant" <<<'go depth 4' | grep '^bestmove [a-j]'
  done
  "$prefix/bin/gambeta" variants "$prefix/share/doc/gambeta/examples/hunter.ini" | grep 'H hunter'
  "$prefix/bin/gambeta" convert - --variant bulldog --to uci <<<'1. Nd3 Jc6' | grep 'c1d3 b8c6'
done
