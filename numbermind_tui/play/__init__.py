"""What both front ends share. This stays empty: `echo` must load before anything else."""
