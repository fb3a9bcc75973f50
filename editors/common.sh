# shellcheck shell=bash
# Shared by all the scripts. editors/test and editors/try must run on bash 3.2, which macOS ships.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

say() {
  printf '%s\n' "$@" >&2
}

fail() {
  say "$@"
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

absolute() {
  case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
  esac
}

target=$(absolute "${CARGO_TARGET_DIR:-$root/target}")

# Installs the packages after $1 from conda-forge into the folder $1, in place of whatever is there.
conda_install() {
  local prefix=$1
  shift
  say "Installing $* in $prefix"
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

apt_install() {
  if ! has apt-get || ! as_root true 2>/dev/null; then
    return 1
  fi
  say "Installing $* with apt-get"
  as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

is_new_nvim() {
  has "$1" && "$1" --version 2>/dev/null | grep -E '^NVIM v(0\.(1[1-9]|[2-9][0-9])|[1-9][0-9]*)\.' >/dev/null
}

# This runs before npm has installed semver, so it reads the two forms that `engines.node` uses.
has_new_node() {
  has npm && has node && node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    function admits(part) {
      const [leastMajor, leastMinor = 0] = part.match(/[0-9]+/g).map(Number);
      if (major === leastMajor) return minor >= leastMinor;
      return major > leastMajor && part.includes(">=");
    }
    const parts = require(process.argv[1]).engines.node.split("||");
    process.exit(parts.some(admits) ? 0 : 1)' "$root/editors/vscode/package.json"
}

# Exports LASTLEAF_BINARY as an absolute path, after building the server unless it names one.
provide_server() {
  if [ -z "${LASTLEAF_BINARY:-}" ]; then
    has cargo || fail "cargo is missing: install Rust, or set LASTLEAF_BINARY to a built server."
    (cd "$root" && cargo build --release --locked --target-dir "$target")
    LASTLEAF_BINARY=$target/release/lastleaf
  fi
  LASTLEAF_BINARY=$(absolute "$LASTLEAF_BINARY")
  if [ ! -f "$LASTLEAF_BINARY" ] || [ ! -x "$LASTLEAF_BINARY" ]; then
    fail "There is no program at $LASTLEAF_BINARY. Set LASTLEAF_BINARY to the built server."
  fi
  export LASTLEAF_BINARY
}
