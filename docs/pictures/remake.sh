#!/usr/bin/env bash
# Remakes the manual's pictures from assets/scripts. Set CONEWATCH to use a build that is not installed.
set -euo pipefail
cd "$(dirname "$0")"

for picture in *.gif lab-*.png; do
  "${CONEWATCH:-conewatch}" record "../../assets/scripts/${picture%.*}.toml" -o "$picture"
done
