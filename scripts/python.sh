#!/usr/bin/env bash
# Builds the Python package's wheel into build-python/, and installs it in the environment there, beside the tools that
# check it. Arguments go to pip.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

tools=$PWD/build-python/tools
install_packages "${build_packages[@]}"
[[ -x $tools/bin/pytest ]] || micromamba create --yes --quiet --prefix "$tools" --channel conda-forge \
  python=3.12 pip nanobind scikit-build-core chess mypy pytest ruff
rm -f build-python/*.whl
"$tools/bin/pip" wheel --no-index --no-build-isolation --wheel-dir build-python -C build-dir=build-python/build "$@" .
"$tools/bin/pip" install --no-index --force-reinstall --root-user-action ignore build-python/*.whl
