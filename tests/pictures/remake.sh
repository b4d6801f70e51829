#!/usr/bin/env bash
# Pins each scene of list.txt at its time. Set CONEWATCH to use a build that is not installed.
set -euo pipefail
cd "$(dirname "$0")"
while read -r scene seconds; do
  "${CONEWATCH:-conewatch}" record "$scene" --from "$seconds" -o "${scene//\//-}.png" --bare --size 400x226
done < list.txt
