#!/bin/sh
# Spark's discovery script: tells a worker the numbers of its devices. With JCUDA_CPU_DEVICES, they are CPU devices.
set -eu
if [ -n "${JCUDA_CPU_DEVICES:-}" ]; then
    numbers=$(seq 0 $((JCUDA_CPU_DEVICES - 1)))
else
    numbers=$(nvidia-smi --query-gpu=index --format=csv,noheader)
fi
printf '{"name": "gpu", "addresses": [%s]}\n' "$(echo "$numbers" | sed 's/.*/"&"/' | paste -sd , -)"
