#!/bin/sh
# Double-click this to start the score keeper. Arguments go on to `scorekeeper serve`.

# A file manager gives it no window to show its progress in, or to stop it by. So it opens one.
if [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" \
        "xfce4-terminal -x" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            exec $terminal sh "$0" "$@"
        fi
    done
fi

here=$(dirname "$0")
if [ ! -f "$here/steps/unix.sh" ]; then
    echo "This was started from inside the zip file. Unpack the whole zip, and start it from there."
    echo "Press Enter to close."
    read -r _
    exit 1
fi
exec sh "$here/steps/unix.sh" "$@"
