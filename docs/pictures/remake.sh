#!/usr/bin/env bash
# Remakes the README's clips and the lab's pictures. Set CONEWATCH to use a build that is not installed.
set -euo pipefail
cd "$(dirname "$0")"
record() { "${CONEWATCH:-conewatch}" record "$@"; }

record blind-spot/friendly-fire -o blind-spot.gif --seconds 18
record lockdown/pas-de-deux -o lockdown.gif --from 0.1 --seconds 12 --size 560x316
record stealth/night-watch -o stealth.gif --from 1 --seconds 9 --size 560x316
record tanks/3 -o tanks.gif --from 3 --seconds 9 --size 560x316
record asteroids -o asteroids.gif --from 152 --seconds 9 --size 560x316

for exhibit in cones:1 boxes:4 circles:5.5 bullets:1 hitboxes:5.5 bat:1.5 outlines:2 transforms:4.6 orbits:1 swarm:1.5; do
  record "lab/${exhibit%:*}" -o "lab-${exhibit%:*}.png" --from "${exhibit#*:}" --size 800x450
done
