# shellcheck shell=bash
# Provides the tools to build for other platforms, for the test scripts and .ci/run. It needs common.sh.

cross=${target:?}/cross

# Not every machine can add targets to its own Rust, so this takes conda-forge's if it can.
provide_cross_rust() {
  if [ ! -x "$cross/rust/bin/cargo" ] && has micromamba; then
    conda_install "$cross/rust" \
      rust=1.96 rust-std-{wasm32-unknown-unknown,x86_64-pc-windows-msvc,aarch64-apple-darwin} ||
      fail "micromamba could not install Rust."
  fi
}

provide_wasm_bindgen() {
  local id version
  id=$(cd "${root:?}" && cargo pkgid wasm-bindgen)
  version=${id##*@}
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    # The tool runs for seconds, so optimising it would cost more than it saves.
    cargo install --debug --config profile.dev.debug=false --root "$cross" --bin wasm-bindgen \
      --version "$version" wasm-bindgen-cli
  fi
}

# Runs a command with those tools, and keeps what it builds apart from the work of the machine's Rust.
with_cross_tools() {
  provide_cross_rust
  local -x PATH=$cross/rust/bin:$cross/bin:$PATH CARGO_TARGET_DIR=$cross
  provide_wasm_bindgen
  "$@"
}

oldest=$target/oldest

# This is the `rust-version` of Cargo.toml.
provide_oldest_rust() {
  local version
  version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' "$root/Cargo.toml")
  if [[ $("$oldest/rust/bin/rustc" --version 2>/dev/null) != "rustc $version."* ]]; then
    conda_install "$oldest/rust" "rust=$version" "rust-src=$version" ||
      fail "micromamba could not install Rust $version."
  fi
}

with_oldest_rust() {
  provide_oldest_rust
  local -x PATH=$oldest/rust/bin:$PATH CARGO_TARGET_DIR=$oldest
  "$@"
}
