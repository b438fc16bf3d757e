#!/usr/bin/env bash
# Plays one shard of a match in each task of a Slurm job array. Its arguments are those of `gambeta selfplay`:
#   sbatch --array=1-16 --cpus-per-task=4 bench/selfplay/slurm_array.sh --variant bulldog --games 20000 --nodes 5000
#   gambeta report shard-*.pgn
# GAMBETA names the program, if it is not on PATH. A task that is requeued or submitted again carries its shard on. To
# submit only some tasks again, set SHARDS to the size of the first array.
#SBATCH --job-name=gambeta
#SBATCH --output=shard-%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
set -euo pipefail

task=${SLURM_ARRAY_TASK_ID:?submit this with sbatch --array=1-N}
exec "${GAMBETA:-gambeta}" selfplay --shard "$task/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" --pgn "shard-$task.pgn" \
  --concurrency "${SLURM_CPUS_PER_TASK:-1}" "$@"
