#!/bin/sh
# Runs the demo in the current directory, which is a copy of examples/demo with
# the provider installed under plugins/.
#
#   demo.sh CLI  where CLI is the path of terraform or tofu
set -eu
cli=$1

"$cli" init -plugin-dir=plugins >init.log

printf '\n1. Each output is named after the function or resource that made its rows:\n\n'
"$cli" apply -auto-approve >apply.log
"$cli" output

printf '\n2. Inserting "api" at the start of the layout moves no other subnet:\n\n'
"$cli" apply -auto-approve -no-color -var 'inserted_subnets=["api"]' >insert.log
grep '^  # ' insert.log
"$cli" output helpers_subnet_layout

printf '\n3. With "writer" for "writers" in the YAML file, decode_yaml stops the plan:\n'
if "$cli" plan -no-color -var approvals_file=testdata/typo.yaml >typo.log 2>typo-error.log; then
  echo 'Expected the plan to fail, but it succeeded.' >&2
  exit 1
fi
printf '\n'
grep -A 4 'Invalid value for' typo-error.log
