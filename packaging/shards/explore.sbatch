#!/bin/bash
# One `mpistep explore` as a Slurm job array, followed by a job that merges the parts:
#
#     sbatch explore.sbatch -n 8 --time 3000 ./solver input.dat
#     sbatch --array=1-64 --cpus-per-task=16 --partition=short explore.sbatch -n 8 --time 3000 ./solver
#
# What follows the script's name goes to `mpistep explore`; the simulated ranks need no nodes of their own.
# The verdict is in explore-JOB/report.txt and report.json, and is the exit status of the job mpistep-merge.
#
#SBATCH --job-name=mpistep-explore
#SBATCH --array=1-8
#SBATCH --ntasks=1
#SBATCH --time=1:15:00
#SBATCH --signal=B:INT@120
#SBATCH --output=/dev/null
set -euo pipefail

folder=explore-${SLURM_ARRAY_JOB_ID:?submit this with sbatch, as a job array}
mkdir -p "$folder"
exec >"$folder/part-$SLURM_ARRAY_TASK_ID.txt" 2>&1

parts=$SLURM_ARRAY_TASK_COUNT
if ((SLURM_ARRAY_TASK_MAX - SLURM_ARRAY_TASK_MIN + 1 != parts)); then
    echo "the array must be one range, such as --array=1-8"
    exit 2
fi

# afterany, since a part that finds an error exits with 1.
if ((SLURM_ARRAY_TASK_ID == SLURM_ARRAY_TASK_MIN)); then
    sbatch --job-name=mpistep-merge --dependency="afterany:$SLURM_ARRAY_JOB_ID" --time=10 \
        --partition="$SLURM_JOB_PARTITION" ${SLURM_JOB_ACCOUNT:+"--account=$SLURM_JOB_ACCOUNT"} \
        --output="$folder/report.txt" --wrap="mpistep merge --json $folder/report.json $folder/part-*.json"
fi

# By exec, so that the signal before the time limit reaches the search, which then reports what it has.
exec mpistep explore --shard "$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN + 1))/$parts" \
    -j "${SLURM_CPUS_PER_TASK:-1}" --json "$folder/part-$SLURM_ARRAY_TASK_ID.json" "$@"
