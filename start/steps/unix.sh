#!/bin/sh
# For Linux and macOS: fetch Python and Pango unless they are here, and go on to launch.py.
# Windows.bat takes the same steps.

steps=$(dirname "$0")
wanted="$steps/../environment.yml"

# The games are kept elsewhere, so this folder can be deleted at any time.
program="${XDG_DATA_HOME:-$HOME/.local/share}/opp-og-ned-elva-program"
environment="$program/environment"
python="$environment/bin/python"
installed="$environment/installed.yml" # A copy of the wanted list, made once all of it is in.

release=${MICROMAMBA_RELEASE:-https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0}
kilobytes_needed=1000000

stop() {
    printf '\n%s\nPress Enter to close.\n' "$1"
    read -r _
    exit 1
}

stop_if_disk_is_full() {
    kilobytes_free=$(df -Pk "$program" | awk 'NR == 2 { print $4 }')
    if [ "$kilobytes_free" -lt "$kilobytes_needed" ]; then
        stop "The disk is too full. Make room for 1 GB, and start again."
    fi
}

stop_after_download() {
    stop_if_disk_is_full
    stop "The installation did not finish. Check that this computer is on the internet, and start again."
}

platform() {
    case "$(uname -sm)" in
        "Linux x86_64") echo linux-64 ;;
        "Linux aarch64") echo linux-aarch64 ;;
        "Darwin x86_64") echo osx-64 ;;
        "Darwin arm64") echo osx-arm64 ;;
        *) return 1 ;;
    esac
}

# Some Linux desktops come without curl.
download() {
    if command -v curl >/dev/null; then
        curl --fail --location --progress-bar --speed-time 60 --output "$2" "$1"
    else
        wget --quiet --show-progress --tries 1 --timeout 60 --output-document "$2" "$1"
    fi
}

# macOS before 15 has no sha256sum.
checksum() {
    if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$1" | cut -c 1-64
}

fetch_micromamba() {
    name="micromamba-$(platform)" || stop "This needs a 64-bit computer, with Linux or macOS."
    draft="$micromamba.$$" # It gets its real name only once it is known to be whole.
    trap 'rm -f "$draft" "$draft.sha256"' EXIT
    download "$release/$name" "$draft" || stop_after_download
    download "$release/$name.sha256" "$draft.sha256" || stop_after_download
    if [ "$(checksum "$draft")" != "$(cut -c 1-64 "$draft.sha256")" ]; then
        stop "The download was damaged on its way, and has been thrown out. Start again."
    fi
    rm "$draft.sha256"
    chmod +x "$draft"
    mv "$draft" "$micromamba"
}

install_python_and_pango() {
    echo "The first start fetches what the score keeper needs: about 150 MB, which takes a few minutes."
    echo "It is Python and Pango from conda-forge, micromamba to install them, and libraries from PyPI."
    echo "All of it goes in $program"
    echo
    mkdir -p "$environment/conda-meta" || stop "That folder cannot be made. Is the disk full?"
    touch "$environment/conda-meta/history" # With this, micromamba can go on after a broken try.

    micromamba=$(command -v micromamba || echo "$program/micromamba")
    [ -x "$micromamba" ] || fetch_micromamba
    CONDA_PKGS_DIRS="$program/packages" "$micromamba" install --yes --no-rc --log-level error \
        --root-prefix "$program" --prefix "$environment" --file "$wanted" || stop_after_download
    cp "$wanted" "$installed" || stop_after_download
}

if [ -f "$installed" ] && ! "$python" -I -c "import filelock" 2>/dev/null; then
    echo "A part of what the first start fetched is gone, so it is installed again."
    rm -rf "$environment"
fi
if ! cmp -s "$wanted" "$installed"; then
    if [ -f "$installed" ] && ! "$python" -I "$steps/is_stopped.py"; then
        stop "Another version of the score keeper is running. Close its window, and start again."
    fi
    install_python_and_pango
fi
# -I keeps out the packages and settings of any other Python on the computer.
exec "$python" -I "$steps/launch.py" "$@"
