# shellcheck shell=bash
# Sourced by the other scripts: goes to the project's root and gets what any build needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

scripts/packages build-essential pkg-config curl ca-certificates libwebkit2gtk-4.1-dev \
  gstreamer1.0-plugins-base gstreamer1.0-plugins-good fonts-roboto-unhinted fonts-noto-cjk

PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
if ! command -v cargo >/dev/null; then
  echo "Installing Rust for this user, with rustup"
  curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
fi

# Gets the development tools of package.json.
need_node_tools() {
  command -v npm >/dev/null || scripts/packages nodejs npm
  if (($(node -p 'parseInt(process.versions.node)') < 20)); then
    echo "The development tools need Node.js 20 or later, and this is $(node --version)." >&2
    exit 1
  fi
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    echo "Installing with npm, into node_modules: Biome, TypeScript, Playwright and the Tauri CLI"
    npm ci --no-audit --no-fund
  fi
}

# Gets what it takes to drive the real window with no screen.
need_window_tools() {
  need_node_tools
  scripts/packages webkit2gtk-driver xvfb xdotool openbox dbus-daemon
}

# Gets a browser for the page's tests. The bare shell runs them twice as fast, but only Debian has it.
need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || scripts/packages chromium-headless-shell || scripts/packages chromium
}
