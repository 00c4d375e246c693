# shellcheck shell=bash
# Installs what tests/run needs and does not find. Tools that Debian lacks go in ~/.cache/hanoi-site.

cache="$HOME/.cache/hanoi-site"
export PATH="$cache/conda/bin:$cache/tools/bin:$PATH"

has() { command -v "$1" >/dev/null; }

apt_install() {
  if ! has apt-get; then
    echo "Install these, or your system's equivalents, and run again: $*" >&2
    exit 1
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install --yes --no-install-recommends "$@" >/dev/null
}

need_node() {
  has node && has npm || apt_install nodejs npm
  if (($(node -p 'parseInt(process.versions.node)') < 20)); then
    echo "The tests need Node.js 20 or later, and this is $(node --version)." >&2
    exit 1
  fi
}

need_debian_packages() {
  local missing=() pair
  # PROGRAM:PACKAGE. Browsers, a PDF reader, the compilers of the code listings, what makes and reads media,
  # and a reader of Word files and workbooks.
  for pair in chromium-headless-shell:chromium-headless-shell pdfinfo:poppler-utils fc-list:fontconfig python3:python3 \
    javac:default-jdk-headless gcc:gcc g++:g++ mcs:mono-mcs mono:mono-runtime \
    WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth:xauth dbus-run-session:dbus \
    exiftool:libimage-exiftool-perl ffmpeg:ffmpeg heif-enc:libheif-examples soffice:libreoffice-writer lomath:libreoffice-math \
    localc:libreoffice-calc; do
    has "${pair%%:*}" || missing+=("${pair#*:}")
  done
  has firefox-esr || has firefox || missing+=(firefox-esr)
  # The site uses the reader's own fonts, and page counts in print depend on their widths.
  for pair in "Liberation Serif:fonts-liberation" "DejaVu Sans:fonts-dejavu-core" "Noto Sans:fonts-noto-core"; do
    has fc-list && [[ -n $(fc-list "${pair%%:*}") ]] || missing+=("${pair#*:}")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
  # Since Debian 13 and Ubuntu 24.04, libheif's codecs are packages of their own.
  [[ $(heif-enc --list-encoders) == *x265* ]] || apt_install libheif-plugin-x265 libheif-plugin-libde265
}

need_rust_components() {
  cargo fmt --version &>/dev/null || rustup component add rustfmt
  cargo clippy --version &>/dev/null || rustup component add clippy
  [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]] || rustup target add wasm32-unknown-unknown
}

need_wasm_tools() {
  if ! has wasm-pack; then
    # conda-forge's build saves minutes of compiling.
    has micromamba && micromamba create --quiet --yes --prefix "$cache/conda" --channel conda-forge wasm-pack ||
      cargo install --root "$cache/tools" wasm-pack
  fi
  # The command must be the very version of the crate.
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' playground/wasm/Cargo.toml)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    # Unoptimised, it compiles in a third of the time and still handles our small modules at once.
    cargo install --debug --root "$cache/tools" wasm-bindgen-cli --version "$version" --bin wasm-bindgen
  fi
}

# Debian has no Firefox this old. conda-forge has.
need_old_firefox() {
  [[ -d $cache/firefox-115 ]] && return
  apt_install libdbus-glib-1-2
  has micromamba || { echo "Install micromamba, so that this can fetch Firefox 115 from conda-forge." >&2 && exit 1; }
  micromamba create --quiet --yes --prefix "$cache/firefox-115" --channel conda-forge firefox=115 geckodriver
}

need_npm_packages() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci
}

need_web_tools() {
  need_rust_components
  need_wasm_tools
  need_npm_packages
}
