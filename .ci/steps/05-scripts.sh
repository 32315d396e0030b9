# The GitHub workflow, and the scripts that build and check.
.ci/lint actionlint .github/workflows/*.yml
# SC2164 asks to check each cd, which the -e in .ci/run does.
.ci/lint shellcheck --shell bash --exclude SC2164 .ci/{run,install,cross,lint} .ci/steps/*.sh crates/inview-c/{,bench/}*.sh checks/fuzz/*.sh
.ci/lint ruff check --no-cache crates/inview-c checks
