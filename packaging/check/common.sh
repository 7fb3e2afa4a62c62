# shellcheck shell=bash
# What scripts/check-package and its parts share.

step() { echo "check-package: $*"; }

fail() {
  echo "check-package: FAILED: $*" >&2
  exit 1
}

# holds TEXT PART...
holds() {
  local part
  for part in "${@:2}"; do
    [[ $1 == *"$part"* ]] || fail "'$part' is not in: ${1:0:2000}"
  done
}

same() { [[ $1 == "$2" ]] || fail "expected '$2', got '$1'"; }

# For tools that warn and still succeed.
silent() {
  local output
  if ! output=$("$@" 2>&1) || [[ $output ]]; then fail "$*: $output"; fi
}
