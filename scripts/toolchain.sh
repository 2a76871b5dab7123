# shellcheck shell=bash
# Sourced, after setup.sh, by the scripts that build for other targets.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/bonbomb

# need_toolchain VERSION COMPONENT...: gets a Rust that has the components, such as rust-src.
# Where micromamba is at hand it is preferred, since it leaves the user's own toolchain alone.
need_toolchain() {
  local version=$1 toolchain=$cache/rust-$1 verb=create component missing=()
  shift
  if ! command -v micromamba >/dev/null; then
    echo "Installing with rustup: $*"
    rustup component add "$@"
    return
  fi
  for component in rust "$@"; do
    compgen -G "$toolchain/conda-meta/$component-$version-*.json" >/dev/null ||
      missing+=("$component=$version")
  done
  if ((${#missing[@]})); then
    echo "Installing from conda-forge, into $toolchain: ${missing[*]}"
    [[ -d $toolchain/conda-meta ]] && verb=install
    micromamba "$verb" -q -y -p "$toolchain" -c conda-forge "${missing[@]}"
  fi
  export RUSTC=$toolchain/bin/rustc
}
