#!/bin/sh
# Double-click this to start the score keeper. Arguments go on to `scorekeeper serve`.

here=$(dirname "$0")
if [ ! -f "$here/steps/unix.sh" ]; then
    echo "This was started from inside the zip file. Unpack the whole zip, and start it from there."
    echo "Press Enter to close."
    read -r _
    exit 1
fi
exec sh "$here/steps/unix.sh" "$@"
