#!/bin/sh
# Runs the built job on one worker, with an executor in a JVM of its own for each GPU, or for each of two CPU devices.
set -eu
cd "$(dirname "$0")"
device=gpu
if ! nvidia-smi -L >/dev/null 2>&1; then
    device=cpu
    export JCUDA_CPU_DEVICES=2
fi
devices=$(./find-gpus.sh | tr , '\n' | grep -c '"[0-9]')

export SPARK_HOME="$PWD/target/spark" SPARK_SCALA_VERSION=2.13 SPARK_LOCAL_IP=127.0.0.1
logging="-Dlog4j2.configurationFile=$(pwd | sed 's/ /%20/g; s|^|file://|')/log4j2.properties"
# An empty cache for kernels, so that the output shows each compile.
rm -rf target/cache/kernels
exec "${JAVA:-java}" "$logging" --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED \
    -XX:TieredStopAtLevel=1 -cp "$SPARK_HOME/jars/*" org.apache.spark.deploy.SparkSubmit \
    --master "local-cluster[1,$((2 * devices)),$((1024 * devices))]" \
    --jars "$(find target/lib -name '*.jar' | paste -sd , -)" \
    --conf spark.ui.enabled=false \
    --conf spark.executor.cores=2 \
    --conf spark.worker.resource.gpu.amount="$devices" \
    --conf spark.worker.resource.gpu.discoveryScript="$PWD/find-gpus.sh" \
    --conf spark.executor.resource.gpu.amount=1 \
    --conf spark.task.resource.gpu.amount=0.5 \
    --conf spark.executorEnv.CUDA_DEVICE_ORDER=PCI_BUS_ID \
    --conf spark.executor.extraJavaOptions="-Djcuda.device=$device '-Djcuda.cache.path=$PWD/target/cache'" \
    --class example.LogisticRegression target/spark-job-1.jar "$@"
