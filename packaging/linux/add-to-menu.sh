#!/bin/sh
# Adds Myst Desktop to this user's menu, and has it open .mystmat files. Run it again after
# moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages" "$data/icons/hicolor/scalable/apps"
# The escapes of the Desktop Entry Specification: once for the quotes, and again for the file.
quoted=$(printf '%s' "$here" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/myst-desktop.desktop"
    printf 'Exec="%s/myst-desktop" %%f\n' "$quoted"
} > "$data/applications/myst-desktop.desktop"
cp "$here/myst-desktop.xml" "$data/mime/packages/"
cp "$here/_internal/resources/icons/app.svg" "$data/icons/hicolor/scalable/apps/myst-desktop.svg"
for tool in "update-mime-database mime" "update-desktop-database applications"; do
    if command -v "${tool% *}" > /dev/null; then "${tool% *}" "$data/${tool#* }"; fi
done
