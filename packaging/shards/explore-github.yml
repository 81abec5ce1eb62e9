# One `mpistep explore` as a matrix of GitHub Actions jobs, and a job that merges the parts.
# Copy it to .github/workflows/, and adapt the build and the last line of the search. The repository variable
# MPISTEP_DEB is the address of a package for Debian 12, as made by mpistep's scripts/make-deb.
name: explore
on: [push, pull_request]

permissions:
  contents: read

env:
  MPISTEP_DEB: ${{ vars.MPISTEP_DEB }}
  INSTALL_MPISTEP: |
    apt-get update -qq && apt-get install -y -qq ca-certificates curl make
    curl -fsSL -o /tmp/mpistep.deb "$MPISTEP_DEB"
    apt-get install -y -qq /tmp/mpistep.deb

jobs:
  explore:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - name: Install mpistep
        run: sh -ec "$INSTALL_MPISTEP"
      - name: Build
        run: make CC=mpistep-cc CFLAGS=-g solver
      # Status 1 is a finding, which the merge job reports.
      - name: Search
        run: >
          mpistep explore --shard ${{ matrix.part }}/${{ strategy.job-total }} --json part-${{ matrix.part }}.json
          -n 8 --runs 5000 ./solver || [ $? = 1 ]
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: part-${{ matrix.part }}
          path: part-${{ matrix.part }}.json

  merge:
    needs: explore
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install mpistep
        run: sh -ec "$INSTALL_MPISTEP"
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          merge-multiple: true
      - name: Merge
        run: mpistep merge --json report.json part-*.json
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.json
