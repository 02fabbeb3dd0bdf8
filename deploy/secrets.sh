#!/bin/sh
# Usage: secrets.sh FOLDER POSTGRES_HOST:PORT REDIS_HOST:PORT
# Makes the passwords that FOLDER lacks, and the files that hand them to each program.
set -eu
folder=$1 postgres=$2 redis=$3

# Each image runs as a user of its own, so all may read. Only the containers that mount the folder can reach it.
umask 022
cd "$folder"

# Whole or not at all, as a running program may be reading it.
write() {
  printf '%s\n' "$2" >"$1.new"
  mv -f "$1.new" "$1"
}

for name in postgres-password redis-password; do
  [ -s "$name" ] && continue
  password=$(od -An -v -N32 -tx1 /dev/urandom | tr -d ' \n')
  [ "${#password}" -eq 64 ] || { echo "No random password could be made." >&2; exit 1; }
  write "$name" "$password"
done

write database-url "postgres://downworld:$(cat postgres-password)@$postgres/downworld"
write redis-url "redis://:$(cat redis-password)@$redis"
# Redis holds only what the live processes can tell it again.
write redis.conf "requirepass $(cat redis-password)
save \"\"
appendonly no"
# On the disk before PostgreSQL takes its password for good.
sync postgres-password 2>/dev/null || sync
